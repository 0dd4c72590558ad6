// How modules are gathered into files. Source files are divided by subject alone.
import type { Rolldown } from "vite";

/** A language's text and words go in its folder, by which the service worker tells them from the code. */
export function chunkFileName({ moduleIds }: Rolldown.PreRenderedChunk): string {
  const languages = moduleIds.map((id) => {
    const folder = /\/(?:web\/text|shared\/packs)\/(\w\w)\//.exec(id)?.[1];
    return folder ?? (id.includes("/shared/packs/") ? "en" : undefined);
  });
  const [language] = languages;
  const isOfOneLanguage = language && languages.every((each) => each === language);
  return `assets/${isOfOneLanguage ? `${language}/` : ""}[name]-[hash].js`;
}

/** Only Hunspell's worker has assets. Its dictionaries are named as text, so that a server compresses them. */
export function workerAssetName({ names }: Rolldown.PreRenderedAsset): string {
  return `assets/hunspell-[hash]${names[0]?.endsWith(".wasm") ? ".wasm" : ".txt"}`;
}

/** Matches the modules whose paths, from the project's root, start with any of these. */
function under(...paths: string[]): (id: string) => boolean {
  return (id) => paths.some((path) => id.includes(`/${path}`));
}

/** A group also takes what its modules import, unless a group before it has. The bundler divides the rest. */
export const CHUNK_GROUPS = [
  { name: "app", tags: ["$initial" as const] },
  { name: "disk", test: under("web/storage/disk.ts", "web/storage/games.ts") },
  { name: "boards", test: /\/web\/boards\/[^/]+\/board\.tsx$|\/climb\/ladder\.ts$/ },
  // What follows the first board on every visit, and what a game's link needs besides.
  {
    name: "extras",
    test: under(
      "web/shell/aside",
      "web/shell/background",
      "web/shell/ending",
      "web/shell/sheets",
      "web/shell/screens/challenge",
      "web/shell/screens/linked",
      // A tab has to leave its board for this at once when another deletes the data.
      "web/shell/screens/privacy",
      // The day's last ending leads to it.
      "web/shell/screens/progress",
      "web/features/solo/",
      "shared/words/meanings.ts",
    ),
  },
  // The list editor and playing a list each have a file of their own.
  { name: "screens", test: /\/web\/shell\/screens\/(?!editor|run)/ },
];
