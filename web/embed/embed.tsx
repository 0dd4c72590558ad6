import "../shell/app.css";
import "./embed.css";
import type { VNode } from "preact";
import { shell, embed as text } from "../text/messages.ts";
import { Icon, IconButton } from "../ui/icon.tsx";
import * as icons from "../ui/icons.ts";
import { Message } from "../ui/message.tsx";
import { Shield } from "../ui/shield.tsx";
import { AppLink } from "./app-link.tsx";
import { EmbeddedGame } from "./game.tsx";
import { Sheet } from "./sheet.tsx";
import { shown, visit } from "./shown.ts";
import { openSheet, sheet } from "./stand-ins/navigation.ts";
import { Summary } from "./summary.tsx";
import { EmbedVisit } from "./visit.ts";

const APP_NAME = "Pocketword";

export function Embed(): VNode {
  const table = visit.value?.table.value;
  const game = table?.session.game.value;
  return (
    <>
      <div class="app" inert={!!sheet.value}>
        {visit.value && (
          <header class="embed-bar">
            <p aria-hidden="true">{game && shell.games[game.game]}</p>
            <AppLink class="action" aria-label={text.openApp} translate={false}>
              {APP_NAME}
              <Icon path={icons.forward} />
            </AppLink>
            {game && <IconButton icon={icons.help} label={shell.help} onClick={() => openSheet("help")} />}
          </header>
        )}
        <Screen />
      </div>
      {sheet.value && <Sheet key={sheet.value} name={sheet.value} />}
      <Shield />
    </>
  );
}

function Screen(): VNode | undefined {
  const present = shown.value;
  if (present instanceof EmbedVisit) {
    const table = present.table.value;
    const { list } = present.content;
    return table ? (
      <EmbeddedGame key={table} visit={present} {...table} />
    ) : (
      list && <Summary visit={present} list={list} />
    );
  }
  return (
    present && (
      <Message title={present.title} actions={<AppLink class="button primary">{shell.playAGame}</AppLink>}>
        {present.line}
      </Message>
    )
  );
}
