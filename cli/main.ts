import manifest from "../package.json" with { type: "json" };
import { quote } from "../shared/api/quote.ts";
import { DEALT_GAMES } from "../shared/games/dealers.ts";
import { usageError } from "./arguments.ts";
import { HELP } from "./help.ts";
import { serve } from "./serve/command.ts";
import { playClimb } from "./terminal/climb.ts";
import { playInAndOut } from "./terminal/in-and-out.ts";
import { playJumble } from "./terminal/jumble.ts";
import { printList } from "./terminal/list.ts";
import { playDealt } from "./terminal/play.ts";
import { playRiddle } from "./terminal/riddle.ts";
import { playSpell } from "./terminal/spell.ts";

const COMMANDS = new Map<string, (args: string[]) => Promise<void>>([
  ...DEALT_GAMES.map((game) => [game, (args: string[]) => playDealt(game, args)] as const),
  // These replace their entries above.
  ["in-and-out", playInAndOut],
  ["jumble", playJumble],
  ["riddle", playRiddle],
  ["climb", playClimb],
  ["spell", playSpell],
  ["list", printList],
  ["serve", serve],
]);

export async function main(args: string[]): Promise<void> {
  const [name = "help", ...rest] = args;
  if (name === "help" || args.includes("--help") || args.includes("-h")) return console.log(HELP);
  if (args.includes("--version")) return console.log(manifest.version);
  const command = COMMANDS.get(name.toLowerCase());
  if (!command) {
    throw usageError(`The command must be one of ${[...COMMANDS.keys()].join(", ")}, not ${quote(name)}`);
  }
  await command(rest);
}
