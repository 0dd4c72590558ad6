import { createInterface, type Interface } from "node:readline";
import { Exit } from "../launcher/exit.js";

const { stdin, stdout } = process;

/** Whether a person is typing and watching, rather than a pipe on either side. */
export const ON_TERMINAL = Boolean(stdin.isTTY && stdout.isTTY);

/** Asks on standard output and reads standard input, line by line. */
export class Prompter {
  #reader: Interface | undefined;
  #lines: AsyncIterator<string> | undefined;

  /** The next line, or nothing when input has ended. */
  async askOrEnd(prompt: string): Promise<string | undefined> {
    // An iterator keeps the lines that arrive ahead of their question, which `question()` would drop.
    // Line editing and Ctrl-C stay with the terminal.
    this.#reader ??= createInterface({ input: stdin, crlfDelay: Number.POSITIVE_INFINITY });
    this.#lines ??= this.#reader[Symbol.asyncIterator]();
    stdout.write(prompt);
    const next = await this.#lines.next();
    const line = next.done ? undefined : next.value.trim();
    // A terminal shows what was typed. Doing so for a pipe makes both read the same.
    if (!ON_TERMINAL || next.done) stdout.write(`${line?.replace(/\p{Cc}/gu, "\ufffd") ?? ""}\n`);
    return line;
  }

  async ask(prompt: string): Promise<string> {
    const line = await this.askOrEnd(prompt);
    if (line === undefined) throw new Exit(1, "The input ended before the game did");
    return line;
  }

  close(): void {
    this.#reader?.close();
  }
}

/** Runs one game, and lets go of standard input however it ends. */
export async function withPrompter(game: (prompter: Prompter) => Promise<void>): Promise<void> {
  // A reader that has seen enough, such as `head`, is no error.
  stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") console.error(`pocketword: ${error.message}`);
    process.exit(error.code === "EPIPE" ? 0 : 1);
  });
  const prompter = new Prompter();
  try {
    await game(prompter);
  } finally {
    prompter.close();
  }
}
