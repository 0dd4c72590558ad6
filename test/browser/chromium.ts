import { findPrograms } from "../../cli/launcher/programs.js";

export const LAUNCH_OPTIONS = {
  executablePath: findPrograms("chromium")[0],
  // Without a graphics card, an emulated one would take a core to itself.
  // `phone.test` is an insecure origin that never leaves loopback.
  args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP phone.test 127.0.0.1"],
};

export const PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
  locale: "en-US",
  timezoneId: "UTC",
};
