import "./make.css";
import type { VNode } from "preact";
import { MADE_GAMES } from "../../../shared/saved/puzzle.ts";
import { menu, shell, controls as text } from "../../text/messages.ts";
import { Choice, LanguageField } from "../../ui/controls.tsx";
import { Page } from "../../ui/page.tsx";
import { Endings } from "./endings.tsx";
import type { Making } from "./making.ts";
import { RiddleFields } from "./riddle-fields.tsx";
import { WordFields } from "./word-fields.tsx";

/** `/make`: a riddle, or a word for In And Out or Jumble. */
export function Maker({ making }: { making: Making }): VNode {
  const { game, language } = making.draft.value;
  return (
    <Page title={menu.make}>
      <Choice
        legend={text.game}
        isLegendHidden
        options={MADE_GAMES}
        names={shell.games}
        value={game}
        onChange={(chosen) => making.setGame(chosen)}
      />
      <div class="make-language">
        <LanguageField
          value={language}
          onChange={(chosen) => making.setAndRefill({ language: chosen, dropsAccents: undefined })}
        />
      </div>
      {game === "riddle" ? <RiddleFields making={making} /> : <WordFields making={making} />}
      <Endings making={making} />
    </Page>
  );
}
