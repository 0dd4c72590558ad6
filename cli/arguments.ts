import { parseArgs } from "node:util";
import { quote } from "../shared/api/quote.ts";
import { Exit } from "./launcher/exit.js";

export function usageError(message: string): Exit {
  return new Exit(2, message);
}

/** What an option takes: nothing, any text, text or nothing, or one of a list. */
type OptionKind = "flag" | "text" | "optional-text" | readonly string[];
type OptionValue<Kind> = Kind extends "flag"
  ? true
  : Kind extends "optional-text"
    ? string | true
    : Kind extends readonly (infer Choice)[]
      ? Choice
      : string;

export interface Arguments<Kinds> {
  options: { [Name in keyof Kinds]?: OptionValue<Kinds[Name]> };
  positionals: string[];
}

function readOption(name: string, kind: OptionKind, value: string | undefined): string | true {
  if (kind === "flag") {
    if (value !== undefined) throw usageError(`${name} takes no value`);
    return true;
  }
  if (kind === "optional-text") return value ?? true;
  if (!value || value.startsWith("--")) throw usageError(`${name} needs a value`);
  if (kind === "text") return value;
  const choice = value.trim().toLowerCase();
  if (!kind.includes(choice))
    throw usageError(`${name} must be one of ${kind.join(", ")}, not ${quote(value)}`);
  return choice;
}

/** Node splits the arguments. They are checked here, since its own messages run over several lines. */
export function parseArguments<const Kinds extends Record<string, OptionKind>>(
  args: string[],
  kinds: Kinds,
): Arguments<Kinds> {
  const types = Object.entries(kinds).map(
    ([name, kind]) =>
      [name, { type: kind === "flag" || kind === "optional-text" ? "boolean" : "string" }] as const,
  );
  const { tokens } = parseArgs({
    args,
    options: Object.fromEntries(types),
    strict: false,
    tokens: true,
  });
  const options: Record<string, string | true> = {};
  const positionals: string[] = [];
  /** The option just before, when it may take the next argument as its value. */
  let open: string | undefined;
  for (const token of tokens) {
    if (token.kind === "positional" && open) options[open] = token.value;
    else if (token.kind === "positional") positionals.push(token.value);
    open = undefined;
    if (token.kind !== "option") continue;
    const kind = Object.hasOwn(kinds, token.name) && kinds[token.name];
    if (!kind) throw usageError(`There is no option ${quote(token.rawName)} here: see pocketword --help`);
    options[token.name] = readOption(token.rawName, kind, token.value);
    if (kind === "optional-text" && token.value === undefined) open = token.name;
  }
  return { options: options as Arguments<Kinds>["options"], positionals };
}
