import { shell as text } from "../../text/messages.ts";
import { Message } from "../../ui/message.tsx";
import type { MakeScreen } from "../screen.ts";

export const notDownloaded: MakeScreen = () => {
  // A browser remembers a failed import until the page is reloaded.
  const reload = (
    <button type="button" class="button primary" onClick={() => location.reload()}>
      {text.tryAgain}
    </button>
  );
  return {
    view: (
      <Message title={text.notDownloaded} actions={reload}>
        {text.needsNetwork}
      </Message>
    ),
    isDeadEnd: true,
  };
};
