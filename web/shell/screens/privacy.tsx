import type { VNode } from "preact";
import { ExportAndImport } from "../../features/backup/export-and-import.tsx";
import { Devices } from "../../features/devices/devices.tsx";
import { Unlinking } from "../../features/devices/status.tsx";
import { Backup } from "../../features/privacy/backup.tsx";
import { Eraser, JustDeleted } from "../../features/privacy/eraser.tsx";
import { Privacy } from "../../features/privacy/privacy.tsx";
import { menu as text } from "../../text/messages.ts";
import { Page } from "../../ui/page.tsx";
import type { MakeScreen } from "../screen.ts";

function DevicesAndData(): VNode {
  return (
    <Page title={text.data}>
      <JustDeleted />
      <Devices />
      <Backup />
      <ExportAndImport />
      <Privacy />
      <div class="stack apart">
        <Unlinking />
        <Eraser />
      </div>
    </Page>
  );
}

export function privacyRoute(): MakeScreen {
  return () => ({ view: <DevicesAndData /> });
}
