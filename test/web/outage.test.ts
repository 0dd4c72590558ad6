import { afterEach, expect, test, vi } from "vitest";
import { createApi } from "../../web/sync/api.ts";
import { explainOutage, withOutage } from "../../web/widgets/outage.ts";

const answering = (status, body) => async () => new Response(body, { status });
const silence = () => Promise.reject(new TypeError("Failed to fetch"));
const ask = (send, name = "getGame") => createApi(send)(name, { id: "0123456789abcdef" });

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["silence with no network", false, silence, "You are offline. Try again when you are online."],
  ["silence", true, silence, "The server did not answer. Try again in a moment."],
  ["a captive portal", true, answering(200, "<html>"), "The server did not answer."],
  ["a 500", true, answering(500, "error code: 1101"), "The server has a fault. Try again later."],
  ["a proxy's 502", true, answering(502, "<p>Request 1027</p>"), "The server has a fault."],
  ["the objects' quota", true, answering(503, '{"reason":{"code":"daily-quota"}}'), "its daily quota"],
  ["the Worker's quota", true, answering(429, "error code: 1027"), "its daily quota"],
  ["its page", true, answering(429, "<span>Error</span>\n<span>1027</span>"), "its daily quota"],
  ["a rate limit", true, answering(429, '{"code":"rate-limited"}'), "this network. Wait a minute"],
])("%s is named as what it is", async (_, onLine, send, line) => {
  vi.stubGlobal("navigator", { onLine });
  expect((await ask(send)).kind).toBe("away");
  expect(explainOutage()).toContain(line);
});

test("a screen names the cause for its own requests, until one of them gets through", async () => {
  await ask(answering(500), "getGroup");
  await ask(answering(429), "putGame");
  await ask(answering(200, "{}"), "getRace");
  expect(withOutage("Wait.", "getGroup")).toBe("The server has a fault. Wait.");
  await ask(answering(200, "{}"), "getGroup");
  expect(withOutage("Wait.", "getGroup")).toBe("The server did not answer. Wait.");
});
