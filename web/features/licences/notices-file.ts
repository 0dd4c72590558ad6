export const NOTICE_SEPARATOR = `\n\n${"=".repeat(80)}\n`;

export interface LicenceNotice {
  title: string;
  paragraphs: string[];
}

/** Parses notices.txt. Licences are hard-wrapped for wide screens, so only their paragraph breaks are kept. */
export function parseNotices(file: string): LicenceNotice[] {
  return file.split(NOTICE_SEPARATOR).map((notice) => {
    const [title = "", ...paragraphs] = notice.split(/\n\s*\n/);
    // A row of dashes or equals signs is dropped, since it would wrap over several lines.
    return { title, paragraphs: paragraphs.filter((paragraph) => /[^\s=-]/.test(paragraph)) };
  });
}
