import { randomBytes } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

function padTo(bytes, wrap) {
  let padding = "";
  while (gzipSync(wrap(padding)).length < bytes) padding += randomBytes(12).toString("base64url");
  return wrap(padding);
}

const BUTTON = `const button = document.createElement("button");
button.className = "key";
button.textContent = "A";
document.body.append(button);`;

/** Writes /bare/index.html: one button, behind files of the same gzip sizes in the same round trips as the app's. */
export function writeStaticPage(assetsDir, [[document], ...trips]) {
  const folder = join(assetsDir, "bare");
  mkdirSync(folder);
  const named = trips.map((files, trip) =>
    files.map(({ path, bytes }, index) => ({ name: `${trip}-${index}${extname(path)}`, bytes })),
  );
  const scripts = (trip) => (named[trip] ?? []).filter(({ name }) => name.endsWith(".js"));
  for (const [trip, files] of named.entries()) {
    for (const { name, bytes } of files) {
      const imports = [...scripts(trip).slice(1), ...scripts(trip + 1)].map(
        (next) => `import "./${next.name}";`,
      );
      const code = name === scripts(trip)[0].name ? imports.join("") + (trip === 0 ? BUTTON : "") : "";
      writeFileSync(
        join(folder, name),
        padTo(bytes, (padding) =>
          name.endsWith(".svg") ? `<svg><!--${padding}--></svg>` : `/*${padding}*/${code}`,
        ),
      );
    }
  }
  const tags = named[0].map(({ name }) => {
    if (name.endsWith(".css")) return `<link rel="stylesheet" href="${name}">`;
    if (name.endsWith(".svg")) return `<link rel="icon" href="${name}">`;
    return name === scripts(0)[0].name
      ? `<script type="module" src="${name}"></script>`
      : `<link rel="modulepreload" href="${name}">`;
  });
  const head = `<!doctype html><meta name="viewport" content="width=device-width">${tags.join("")}`;
  writeFileSync(
    join(folder, "index.html"),
    padTo(document.bytes, (padding) => `${head}<body><!--${padding}-->`),
  );
}
