import { isDealtGame } from "../../shared/games/dealers.ts";
import { LANGUAGES } from "../../shared/words/alphabets.ts";
import type { Address } from "../navigation/navigation.ts";
import { REOPEN_PATH } from "../offline/protocol.ts";
import { withText } from "../ui/lazy.ts";
import type { MakeScreen, PathParts, Route } from "./screen.ts";
import { reopenRoute } from "./screens/reopen.tsx";
import { soloRoute } from "./screens/solo.tsx";

/** A route whose code is downloaded when its address is first opened. */
function late<Name extends string>(download: () => Promise<Record<NoInfer<Name>, Route>>, name: Name): Route {
  return async (request) => (await withText(download()))[name](request);
}

const classList = late(() => import("./screens/editor.tsx"), "classListRoute");

/** Every address of the app. `:name` takes one part of the path, and with `?` that part may be missing. */
const ROUTES: Record<string, Route> = {
  "/:game?": soloRoute,
  "/:game/:date": soloRoute,
  "/:language/:game/:date?": soloRoute,
  // The page's own file, /index.html.
  "/index": soloRoute,
  [REOPEN_PATH]: reopenRoute,
  "/challenge": late(() => import("./screens/challenge.ts"), "challengeRoute"),
  "/make": late(() => import("./screens/make.tsx"), "makeRoute"),
  "/games/:id": late(() => import("./screens/linked.tsx"), "linkedRoute"),
  "/races/:id?": late(() => import("./screens/race.tsx"), "raceRoute"),
  "/groups/:id?": late(() => import("./screens/group.tsx"), "groupRoute"),
  "/groups/:id/lists": classList,
  // A list's id may end in a dash, which would be cut from the end of an address.
  "/groups/:id/lists/:list/edit": classList,
  "/classes": late(() => import("./screens/group.tsx"), "startClassRoute"),
  "/progress/:language?": late(() => import("./screens/progress.tsx"), "progressRoute"),
  "/practice/:language?": late(() => import("./screens/progress.tsx"), "practiceRoute"),
  "/shelf": late(() => import("./screens/lists.tsx"), "shelfRoute"),
  "/list/:way?": late(() => import("./screens/lists.tsx"), "listRoute"),
  "/lists": late(() => import("./screens/editor.tsx"), "editorRoute"),
  "/lists/copy": late(() => import("./screens/editor.tsx"), "copyRoute"),
  "/run/:id": late(() => import("./screens/run.tsx"), "runRoute"),
  "/quick-five": late(() => import("./screens/run.tsx"), "quickFiveRoute"),
  "/link": late(() => import("./screens/devices.tsx"), "linkRoute"),
  "/join/:code?": late(() => import("./screens/devices.tsx"), "joinRoute"),
  "/print": late(() => import("./screens/print.tsx"), "printRoute"),
  "/privacy": late(() => import("./screens/privacy.tsx"), "privacyRoute"),
};

const notFound = late(() => import("./screens/refusals.tsx"), "notFoundRoute");

function fits(name: string, value: string): boolean {
  if (name === "game") return isDealtGame(value);
  return name !== "language" || LANGUAGES.some((language) => language === value);
}

function match(pattern: string, path: string): PathParts | undefined {
  const wanted = pattern.split("/").filter(Boolean);
  const given = path.split("/").filter(Boolean);
  const parameters: Record<string, string> = {};
  for (const [index, part] of wanted.entries()) {
    const value = given[index];
    const name = /^:(\w+)/.exec(part)?.[1];
    if (name && value && fits(name, value)) parameters[name] = value;
    else if (value ? value !== part : !part.endsWith("?")) return undefined;
  }
  return given.length <= wanted.length ? parameters : undefined;
}

export function openRoute({ path, fragment }: Address): Promise<MakeScreen> | MakeScreen {
  for (const [pattern, route] of Object.entries(ROUTES)) {
    const parameters = match(pattern, path);
    if (parameters) return route({ ...parameters, fragment });
  }
  return notFound({ fragment });
}
