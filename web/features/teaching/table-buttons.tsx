import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { controls, shell, teaching as text } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { useRequest } from "../../widgets/request.tsx";
import { saveFiles } from "../../widgets/save-files.ts";
import { copy } from "../../widgets/share.tsx";
import type { Rows, Separator } from "./spreadsheet.ts";

type Writer = typeof import("./spreadsheet.ts");

const loadWriter = (): Promise<Writer | undefined> => import("./spreadsheet.ts").catch(() => undefined);

/** Buttons that copy a table or download it as CSV. `name` is the file's name. */
export function TableButtons({ rows, name }: { rows(): Rows; name: string }): VNode {
  const { run, error } = useRequest();
  const [isCopied, setCopied] = useState(false);
  const [used, setUsed] = useState<Separator>();
  // The writer is preloaded, because Safari allows the clipboard only just after a tap.
  useEffect(() => void loadWriter(), []);
  const withWriter = (act: (writer: Writer) => Promise<void>) => () =>
    run(async () => {
      const writer = await loadWriter();
      return writer ? void (await act(writer)) : shell.partMissing;
    });
  const download = (chosen?: Separator): (() => void) =>
    withWriter(async ({ csvFileOf, separatorOf }) => {
      const separator = chosen ?? separatorOf(navigator.language);
      await saveFiles([csvFileOf(rows(), name, separator)]);
      if (!chosen) setUsed(separator);
    });
  const other = used === "," ? ";" : ",";
  return (
    <div class="table-buttons">
      <button
        type="button"
        class="button"
        onClick={withWriter(async ({ pastableOf }) =>
          setCopied(await copy(pastableOf(rows(), navigator.language))),
        )}
        onBlur={() => setCopied(false)}
      >
        <span aria-live="polite">
          <LiveText>{isCopied ? controls.copied : text.copy}</LiveText>
        </span>
      </button>
      <button type="button" class="button" onClick={download()}>
        {text.download}
      </button>
      {used && (
        <button type="button" class="button" onClick={download(other)}>
          {text.otherSeparator[other]}
        </button>
      )}
      {error}
    </div>
  );
}
