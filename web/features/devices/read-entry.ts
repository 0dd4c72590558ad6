import { CODE_LENGTHS, parseCode } from "../../../shared/people/code.ts";
import { mendAddress } from "../../navigation/address.ts";

/** The limit leaves room for the longest link, a full list's, inside a chat message. */
const MAX_LENGTH = 300_000;

export type Entry =
  | { code: string }
  | { address: string }
  | { problem: "empty" | "too-long" | "other-site" | "code-length" | "code-character" };

/** Reads what was typed or pasted: a code, a link to `host`, or a message that contains either. */
export function readEntry(typed: string, host: string): Entry {
  if (typed.length > MAX_LENGTH) return { problem: "too-long" };
  const whole = typed.replace(/\p{Cf}/gu, "").trim();
  if (!whole) return { problem: "empty" };
  const words = whole.split(/\s+/);

  const [ours] = words.flatMap((word) => addressIn(word, host) ?? []);
  if (ours !== undefined) {
    const { path, fragment } = mendAddress(ours);
    return { address: fragment ? `${path}#${fragment}` : path };
  }
  // Within a message a code needs its dash, or any word of eight letters might be one.
  const dashed = words.flatMap(
    (word) => /^\W*(\w{4}(?:\p{Pd}\w{4})+)\W*$/u.exec(word.slice(0, 40))?.[1] ?? [],
  );
  const [code] = [whole, ...dashed].flatMap((each) => parseCode(each) ?? []);
  if (code) return { code };
  if (words.some((word) => word.includes("/"))) return { problem: "other-site" };
  const { length } = whole.replace(/[\s\p{Pd}]/gu, "");
  return { problem: Object.values(CODE_LENGTHS).includes(length) ? "code-character" : "code-length" };
}

function addressIn(word: string, host: string): string | undefined {
  if (/^\/[a-z]/.test(word)) return word;
  // A link may lack its scheme, and may follow a bracket or a word with no space.
  const link = word.replace(/^(.*?https?:\/\/|[("'<“‘*_]+)/i, "");
  const address = link.slice(host.length);
  return link.slice(0, host.length).toLowerCase() === host && /^([/?#]|\W*$)/.test(address)
    ? address
    : undefined;
}
