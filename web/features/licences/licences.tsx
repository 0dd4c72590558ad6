import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { licences as text } from "../../text/messages.ts";
import { ReadFailure } from "../../ui/read-failure.tsx";
import { type LicenceNotice, parseNotices } from "./notices-file.ts";

async function fetchNotices(): Promise<LicenceNotice[]> {
  const response = await fetch("/notices.txt");
  // A captive portal answers with a page of its own.
  if (!response.ok || !response.headers.get("content-type")?.startsWith("text/plain"))
    throw new Error("That is not the notices");
  return parseNotices(await response.text());
}

export function Licences(): VNode {
  const [notices, setNotices] = useState<LicenceNotice[] | "failed">([]);
  const load = (): void => void fetchNotices().then(setNotices, () => setNotices("failed"));
  useEffect(load, []);

  if (notices === "failed") return <ReadFailure line={text.notDownloaded} onRetry={load} />;
  return (
    <>
      <p>{text.about}</p>
      <div class="folds" lang="en">
        {notices.map(({ title, paragraphs }) => (
          <details key={title}>
            <summary>{title}</summary>
            {paragraphs.map((paragraph, index) => (
              <p key={index}>{paragraph}</p>
            ))}
          </details>
        ))}
      </div>
    </>
  );
}
