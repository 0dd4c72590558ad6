// An iPad calls itself a Mac, but no Mac has a touch screen.
export const isIos =
  /iPhone|iPad/.test(navigator.userAgent) ||
  (navigator.userAgent.includes("Macintosh") && navigator.maxTouchPoints > 1);

export const isInstalled =
  matchMedia("(display-mode: standalone)").matches ||
  ("standalone" in navigator && navigator.standalone === true);

/** Safari erases a site's storage after 7 days of use without a visit to it. An installed app is spared. */
export const mayBeWiped = !isInstalled && (isIos || navigator.vendor.startsWith("Apple"));
