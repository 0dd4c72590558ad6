import { isExcluded } from "./exclusions.ts";

export function isUnfitToRead(text: string): boolean {
  return (text.toLowerCase().match(/[a-z]+/g) ?? []).some((word) => /^sex/.test(word) && isExcluded(word));
}
