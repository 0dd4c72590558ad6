import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { node20, pocketword } from "./command.ts";

function transcript(name) {
  const [command, ...lines] = readFileSync(new URL(`../cases/${name}.txt`, import.meta.url), "utf8").split(
    "\n",
  );
  const answers = lines.filter((line) => line.startsWith("Please type")).map((line) => line.split(": ")[1]);
  return { args: command.split(" ").slice(2), input: answers.join("\n"), stdout: lines.join("\n") };
}

describe.each(["in-and-out-car", "in-and-out-deneme", "jumble-enterprise"])("the transcript %s", (name) => {
  const { args, input, stdout } = transcript(name);

  test("is printed exactly", () => {
    expect(pocketword(args, input)).toMatchObject({ status: 0, stdout });
  });

  test("is printed exactly on Node 20", async (context) => {
    expect(pocketword(args, input, [await node20(context)])).toMatchObject({ status: 0, stdout });
  });
});

test.for(["in-and-out", "jumble"])("%s deals a word on Node 20", async (game, context) => {
  const { status, stdout } = pocketword([game, "--random"], "/give-up\n", [await node20(context)]);
  expect([status, stdout]).toEqual([0, expect.stringContaining("You lost the game")]);
});

test.each(["in-and-out", "jumble"])("%s loads no package, Miniflare least of all", (game) => {
  const logImports = `import { registerHooks } from "node:module";
    registerHooks({ load: (url, context, next) => (console.error("loads", url), next(url, context)) });`;
  const node = [process.execPath, "--import", `data:text/javascript,${encodeURIComponent(logImports)}`];
  const { status, stderr } = pocketword([game, "--random"], "/give-up\n", node);
  expect([status, stderr]).toEqual([0, expect.stringContaining("dist/cli/main.js")]);
  expect(stderr).not.toMatch(/loads .*node_modules/);
});
