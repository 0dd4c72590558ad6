// A chat app takes the full stop, bracket or word after a link as part of it, escapes its `#`, and slips in
// invisible characters to wrap it. No address of ours holds any of those.

function unescaped(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (encoded) => {
    try {
      return decodeURIComponent(encoded);
    } catch {
      return encoded;
    }
  });
}

/** Returns an address's path and fragment, with the damage that a chat app may have done to the link removed. */
export function mendAddress(pathAndFragment: string): { path: string; fragment: string } {
  const [path = "", fragment = ""] = unescaped(pathAndFragment)
    .replace(/\p{Cf}/gu, "")
    .split("#");
  return {
    path: path
      .replace(/[^\w/-].*/s, "")
      // A game's id may end in `_` or `-`, which are also a chat's italics and dashes. No other address does.
      .replace(path.startsWith("/games/") ? /\/+$/ : /[/_-]+$/, "")
      .replace(/^\/*/, "/"),
    fragment,
  };
}
