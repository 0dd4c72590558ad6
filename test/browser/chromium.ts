import { findPrograms } from "../../cli/launcher/programs.js";

export const LAUNCH_OPTIONS = {
  executablePath: findPrograms("chromium")[0],
  // `phone.test` is an insecure origin that never leaves loopback.
  args: ["--disable-quic", "--host-resolver-rules=MAP phone.test 127.0.0.1"],
};

export const PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
  locale: "en-US",
  timezoneId: "UTC",
};
