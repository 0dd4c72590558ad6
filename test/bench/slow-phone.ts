import { PHONE } from "../browser/chromium.ts";

const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

/** Runs in the page. Each time is taken after the frame that shows the change has been painted. */
function watchPage() {
  // Ahead of timers, or the page's later work would count as part of this frame.
  const afterPaint = (then) =>
    requestAnimationFrame(() =>
      scheduler.postTask(() => then(performance.now()), { priority: "user-blocking" }),
    );
  window.bench = { taps: [], shift: 0 };
  window.bench.playable = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".key, .tray .tile")) return;
      observer.disconnect();
      afterPaint(resolve);
    }).observe(document, { childList: true, subtree: true });
  });
  addEventListener("touchend", ({ timeStamp }) => window.bench.taps.push({ timeStamp, frames: [] }), true);
  let painting = false;
  // Only a frame in which the board has changed counts: a key that merely looks pressed does not.
  new MutationObserver((changes) => {
    const tap = window.bench.taps.at(-1);
    const onBoard = ({ target }) =>
      (target.closest ? target : target.parentElement)?.closest(".stage, .pocket, .note, .key");
    if (!tap || painting || !changes.some(onBoard)) return;
    painting = true;
    afterPaint((now) => {
      painting = false;
      tap.frames.push(now - tap.timeStamp);
    });
  }).observe(document, { childList: true, subtree: true, attributes: true, characterData: true });
  new PerformanceObserver((list) => {
    for (const { value, hadRecentInput } of list.getEntries())
      if (!hadRecentInput) window.bench.shift += value;
  }).observe({ type: "layout-shift", buffered: true });
}

/** A page on a slow network and a slow CPU, which keeps its own times in `window.bench`. */
export async function slowPage(context) {
  const page = await context.newPage();
  await page.addInitScript(watchPage);
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return { page, session };
}

export async function onNewPhone(browser, work) {
  const context = await browser.newContext(PHONE);
  const outcome = await work(context);
  await context.close();
  return outcome;
}
