import { resolveConfig } from "vite";
import { afterEach, expect, test, vi } from "vitest";

afterEach(() => vi.unstubAllEnvs());

test.each(["development", "test"])(
  "a build under NODE_ENV=%s is still the app that works offline",
  async (name) => {
    vi.stubEnv("NODE_ENV", name);
    const { env } = await resolveConfig(
      { root: "web", logLevel: "silent" },
      "build",
      "production",
      "production",
    );
    expect(env.PROD).toBe(true);
  },
);
