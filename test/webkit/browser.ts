// WebKitGTK on a display of its own, through W3C WebDriver.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { vi } from "vitest";

const WINDOW = { x: 0, y: 0, width: 320, height: 720 };

// The browser's toolbar would otherwise keep the window 450 px wide.
const NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; font-size: 4px; }";

// The shell leads a new process group, and ends it when standard input closes. So the display, the driver and
// the browser go with this process, even if it is killed.
const SCRIPT = `
  xvfb-run --auto-servernum --auth-file="$XAUTHORITY" --server-args="-screen 0 1024x1024x24" \\
    sh -c 'echo "DISPLAY=$DISPLAY"; exec WebKitWebDriver --host=127.0.0.1 --port=$0' "$0" &
  read -r _
  kill 0`;

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export async function startBrowser({ locale, zoom }) {
  const home = await mkdtemp(join(tmpdir(), "pocketword-webkit-"));
  const port = await freePort();
  // WebKit takes its language from the locale's name, so one that every system has stands in under that name.
  await symlink("/usr/lib/locale/C.utf8", join(home, `${locale}.UTF-8`));
  const theme = join(home, ".config/gtk-3.0");
  await mkdir(theme, { recursive: true });
  await writeFile(join(theme, "gtk.css"), NARROW_TOOLBAR);
  // Nothing of the user's desktop: no settings, proxy, Wayland or session bus.
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    XAUTHORITY: join(home, "Xauthority"),
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    LOCPATH: home,
    LANG: `${locale}.UTF-8`,
    // WebKit applies the desktop's text scale as the page's zoom.
    GDK_DPI_SCALE: String(zoom),
  };
  const group = spawn("sh", ["-c", SCRIPT, String(port)], { env, detached: true });
  const closed = once(group, "close");
  let output = "";
  for (const stream of [group.stdout, group.stderr]) stream.on("data", (text) => (output += text));

  async function request(method, path, body?) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver: ${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  async function stop() {
    group.stdin.end();
    await closed;
    await rm(home, { recursive: true, force: true });
  }

  try {
    await vi.waitFor(() => request("GET", "/status"), 20_000);
    const capabilities = { alwaysMatch: { timeouts: { pageLoad: 30_000 } } };
    const { sessionId } = await request("POST", "/session", { capabilities });
    const send = (path, body = {}) => request("POST", `/session/${sessionId}${path}`, body);
    await send("/window/rect", WINDOW);
    const display = output.match(/^DISPLAY=(.+)/m)[1];
    return {
      send,
      stop,
      // From the display, since the driver's own screenshot can hang.
      screenshot(file) {
        const crop = `${WINDOW.width}x${WINDOW.height}+0+0`;
        const args = ["-silent", "-window", "root", "-crop", crop, "+repage", file];
        return promisify(execFile)("import", args, { env: { ...env, DISPLAY: display } });
      },
    };
  } catch (cause) {
    await stop();
    throw new Error(`WebKit did not start:\n${output}`, { cause });
  }
}
