import { expect, test } from "./fixtures.ts";
import { button } from "./player.ts";

test("a group's page and its form name the true cause of an outage", async ({ page, context, site }) => {
  const { id } = await site.api("POST", "/groups", { title: "Family", name: "Ada" });
  await page.goto(`${site.url}/groups/${id}`);
  await page.getByLabel("Your name").fill("Bo");
  const expectCause = async (cause) => {
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(page.getByText("as you last saw it")).toContainText(cause);
    await button(page, "Join the group").press("Enter");
    await expect(page.locator("form").getByRole("alert")).toContainText(cause);
  };
  for (const [status, body, cause] of [
    [500, "error code: 1101", "The server has a fault"],
    [429, "error code: 1027", "daily quota"],
    [429, '{"code":"rate-limited"}', "Too many tries"],
  ]) {
    await page.route("**/api/**", (route) => route.fulfill({ status, body }));
    await expectCause(cause);
  }
  // In this order, or the request to join that is being retried could get through.
  await context.setOffline(true);
  await page.unrouteAll();
  await expectCause("You are offline");
});
