import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { manifest } from "../../web/manifest.ts";

// How much of the square the drawing takes. A mask may cut all but the middle circle, 80% across.
const SCALES = { any: 1, maskable: 0.84, apple: 0.94 };
const APPLE = { src: "/icons/apple-touch-180.png", sizes: "180x180", purpose: "apple" };

export async function makeIcons(browser, publicDir) {
  const svg = await readFile(join(publicDir, "icon.svg"), "utf8");
  const page = await browser.newPage();
  for (const { src, sizes, purpose } of [...manifest.icons, APPLE]) {
    const size = Number.parseInt(sizes, 10);
    // The system rounds the corners of all but `any`, so those are filled to the edge.
    const background = purpose === "any" ? "none" : manifest.background_color;
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`
      <style>
        body { margin: 0; background: ${background} }
        svg { display: block; scale: ${SCALES[purpose]} }
      </style>${svg}`);
    await page.screenshot({ path: join(publicDir, src), omitBackground: true });
  }
  await page.close();
}
