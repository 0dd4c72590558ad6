import type { VNode } from "preact";
import { privacy as text } from "../../text/messages.ts";

export function Privacy(): VNode {
  return (
    <>
      <h2>{text.title}</h2>
      <p>{text.promise}</p>
      <div class="folds">
        <details>
          <summary>{text.device}</summary>
          <p>{text.deviceKeeps}</p>
          <p>{text.browserKeeps}</p>
        </details>
        <details>
          <summary>{text.server}</summary>
          {Object.values(text.serverKeeps).map(({ topic, kept }) => (
            <p key={topic}>
              <b>{topic}</b> {kept}
            </p>
          ))}
          <p>{text.expiry}</p>
          <p>{text.address}</p>
        </details>
      </div>
    </>
  );
}
