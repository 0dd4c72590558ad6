// Makes the app's icons, its link previews' pictures, the manifest's screenshots and the README's.
import { execFileSync } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { chromium } from "@playwright/test";
import { ROOT } from "../../cli/launcher/root.js";
import { manifest } from "../../web/manifest.ts";
import { LAUNCH_OPTIONS, PHONE } from "../browser/chromium.ts";
import { expectSynced, setTime } from "../browser/player.ts";
import { startSite } from "../browser/site.ts";
import { makeIcons } from "./icons.ts";
import { makePreviews } from "./previews.ts";
import { SCENES, TODAY } from "./scenes.ts";

const PUBLIC = join(ROOT, "web/public");
const env = { ...process.env, FONTCONFIG_FILE: join(import.meta.dirname, "fonts.conf") };

for (const font of ["Roboto", "Noto Serif"])
  if (!execFileSync("fc-list", [font], { env }).length)
    throw new Error(`The font ${font} is missing. On Debian: apt install fonts-roboto fonts-noto-core`);

async function saveAsWebp(page, png, path) {
  const url = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), {
      width: image.width,
      height: image.height,
    });
    canvas.getContext("2d").drawImage(image, 0, 0);
    return canvas.toDataURL("image/webp", 0.85);
  }, png.toString("base64"));
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, Buffer.from(url.split(",")[1], "base64"));
}

async function photograph({ src, sizes, form_factor }, colorScheme) {
  const scale = form_factor === "narrow" ? 2 : 1;
  const [width, height] = sizes.split("x").map((side) => side / scale);
  const page = await browser.newPage({
    ...PHONE,
    viewport: { width, height },
    deviceScaleFactor: scale,
    colorScheme,
    reducedMotion: "reduce",
    baseURL: site.url,
  });
  await setTime(page, `${TODAY}T12:00Z`);
  await SCENES[basename(src, ".webp")](page);
  await expectSynced(page);
  await page.evaluate(() => document.activeElement.blur());
  const png = await page.screenshot();
  await page.close();
  return png;
}

async function putInRow(page, pictures) {
  const images = pictures.map((png) => `<img src="data:image/png;base64,${png.toString("base64")}">`);
  await page.setContent(`
    <style>
      div { display: flex; gap: 24px; width: max-content }
      img { width: 420px; border: 8px solid #3a4160; border-radius: 36px }
    </style><div>${images.join("")}</div>`);
  return page.locator("div").screenshot({ omitBackground: true });
}

const site = await startSite();
const browser = await chromium.launch({ ...LAUNCH_OPTIONS, env });
try {
  await makeIcons(browser, PUBLIC);
  await makePreviews(browser, PUBLIC);
  const bench = await browser.newPage({ viewport: { width: 2400, height: 900 } });
  for (const theme of ["light", "dark"]) {
    const phones = [];
    for (const screenshot of manifest.screenshots) {
      const isPhone = screenshot.form_factor === "narrow";
      if (theme === "dark" && !isPhone) continue;
      const png = await photograph(screenshot, theme);
      if (theme === "light") await saveAsWebp(bench, png, join(PUBLIC, screenshot.src));
      if (isPhone) phones.push(png);
    }
    await saveAsWebp(bench, await putInRow(bench, phones), join(ROOT, `docs/screenshots/${theme}.webp`));
  }
} finally {
  await browser.close();
  await site.remove();
}
