import { expect, test, vi } from "vitest";
import { findContent } from "../../web/embed/content.ts";

test.each([
  ["/embed/riddle", "/riddle/2026-03-10"],
  ["/embed/en/jumble/", "/jumble/2026-03-10"],
  ["/embed/de/in-and-out/2026-03-09", "/de/in-and-out/2026-03-09"],
])("%s is the app's %s", async (path, appPath) => {
  expect(await findContent(path, "2026-03-10")).toMatchObject({ content: { appPath } });
});

test.each(["", "/tr", "/spell", "/list/riddle", "/lists", "/games/x", "/jumble/2026-03-09/x"])(
  "/embed%s names nothing",
  async (path) => expect(await findContent(`/embed${path}`, "2026-03-10")).toBeUndefined(),
);

test("progress is kept for the last 20 embeds, and for fewer if they are long", async ({
  onTestFinished,
}) => {
  onTestFinished(() => void vi.unstubAllGlobals());
  let stored = "not JSON";
  const page = {};
  vi.stubGlobal("window", Object.assign(page, { parent: page }));
  vi.stubGlobal("localStorage", { getItem: () => stored, setItem: (_, text) => (stored = text) });
  const { keepProgress, readProgress } = await import("../../web/embed/progress.ts");
  const paths = Array.from({ length: 25 }, (_, index) => `/${index}`);

  for (const path of paths) keepProgress(path, { seed: path, logs: [] });
  expect(paths.filter(readProgress)).toEqual(paths.slice(-20));

  for (const path of paths) keepProgress(path, { seed: "x".repeat(40_000), logs: [] });
  expect(paths.filter(readProgress)).toEqual(paths.slice(-2));
});
