import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../cli/launcher/root.js";

const MANUAL = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
const PAGES = ["README.md", "CHANGELOG.md", ...MANUAL.map((name) => `docs/${name}`)];

const proseOf = (path) => readFileSync(path, "utf8").replace(/^ *```.*?^ *```/gms, "");

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(path) {
  return [...proseOf(path).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function resolves(link, from) {
  const [file, anchor] = link.split("#");
  const target = file ? join(dirname(from), file) : from;
  return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

test.each(PAGES)("each relative link in %s leads to a file and a heading", (page) => {
  const path = join(ROOT, page);
  const links = [...proseOf(path).matchAll(/(?:\]\(|src(?:set)?=")([^)"\s]+)/g)].map(([, link]) => link);
  expect(links.filter((link) => !/^https?:/.test(link) && !resolves(link, path))).toEqual([]);
});
