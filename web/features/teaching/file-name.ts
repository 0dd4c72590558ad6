/** Someone's title as a name that any file system takes. */
export function fileNameOf(title: string): string {
  return title.replace(/[^\p{L}\p{N}]+/gu, " ").trim();
}
