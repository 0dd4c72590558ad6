import type { Plugin } from "vite";

function drawsBoard(id: string): boolean {
  return /\/boards\/.*\/(board|tray)\.tsx$/.test(id);
}

/** With this first line Chromium compiles the script while it downloads, not on the main thread as it runs. */
export const compileEagerly: Plugin = {
  name: "compile-eagerly",
  generateBundle: {
    order: "post",
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === "chunk" && (file.isEntry || file.moduleIds.some(drawsBoard)))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

/** public/_headers says why each asset is named. */
export const immutableAssets: Plugin = {
  name: "immutable-assets",
  async writeBundle({ dir }, bundle) {
    const rules = Object.keys(bundle)
      .filter((file) => file.startsWith("assets/"))
      .map((file) => `/${file}\n  Cache-Control: public, max-age=31536000, immutable\n`);
    await this.fs.appendFile(`${dir}/_headers`, rules.join(""));
  },
};

const TERMINAL_MEMBERS = ["text", "questions"];

/** A bundler cannot drop an object's unused members, and each game's rules carry some for the terminal alone. */
export const withoutTerminalText: Plugin = {
  name: "without-terminal-text",
  enforce: "post",
  transform(code, id) {
    if (!id.includes("/shared/games/")) return undefined;
    const members = this.parse(code)
      .body.flatMap((node) =>
        node.type === "ExportNamedDeclaration" && node.declaration?.type === "VariableDeclaration"
          ? node.declaration.declarations
          : [],
      )
      .flatMap(({ init }) => (init?.type === "ObjectExpression" ? init.properties : []))
      .filter(
        (member) =>
          member.type === "Property" &&
          member.key.type === "Identifier" &&
          TERMINAL_MEMBERS.includes(member.key.name),
      );
    const stripped = members.reduceRight(
      (rest, { start, end }) => rest.slice(0, start) + rest.slice(end).replace(/^,/, ""),
      code,
    );
    return { code: stripped, map: null };
  },
};

/** Vite would follow the shell's NODE_ENV, and a development build has no service worker. */
export const alwaysForProduction: Plugin = {
  name: "always-for-production",
  apply: "build",
  config() {
    process.env.NODE_ENV = "production";
  },
};
