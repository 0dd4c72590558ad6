import { gzipSync } from "node:zlib";

/**
 * What a cold visit needs before a move can be played. It answers the page's requests one round trip at a
 * time, and holds back whatever is asked for after the board is up.
 */
export async function measureFirstLoad(page, url) {
  const trips = [];
  let asked = [];
  await page.route("**/*", (route) => asked.push(route));
  page.goto(url).catch(() => {});
  const isPlayable = () => page.locator(".key").first().isVisible();
  while (trips.length < 8) {
    // A trip ends when the page has stopped asking.
    for (let count = -1; count < asked.length || count === 0; ) {
      count = asked.length;
      await new Promise((resolve) => setTimeout(resolve, 400));
      if (trips.length > 0 && (await isPlayable())) return trips;
    }
    const routes = asked;
    asked = [];
    const files = routes.map(async (route) => {
      const response = await route.fetch();
      const bytes = gzipSync(await response.body()).length;
      await route.fulfill({ response });
      return { path: new URL(route.request().url()).pathname, bytes };
    });
    trips.push(await Promise.all(files));
  }
  throw new Error(`No board after these round trips: ${JSON.stringify(trips)}`);
}

export const totalBytes = (trips) => trips.flat().reduce((sum, { bytes }) => sum + bytes, 0);
