import { isInstalled, isIos } from "../browser/platform.ts";
import { isCancelled } from "./share.tsx";

function download(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the file only once its "Download?" question is answered.
  setTimeout(() => URL.revokeObjectURL(link.href), 300_000);
}

/**
 * Saves the files, and returns whether it could. A phone gets its share sheet, since a download saves nothing
 * in an installed iOS app. That sheet opens only soon after a tap, so a long export needs a second tap.
 */
export async function saveFiles(files: File[]): Promise<boolean> {
  if (matchMedia("(pointer: coarse)").matches || isIos) {
    try {
      if (navigator.canShare?.({ files })) return await navigator.share({ files }).then(() => true);
    } catch (error) {
      if (isCancelled(error) || (isIos && isInstalled)) return false;
    }
  }
  files.forEach(download);
  return true;
}
