import "./help.css";
import type { ComponentChildren, VNode } from "preact";
import type { GameName } from "../../../shared/games/registry.ts";
import type { RaceGame } from "../../../shared/people/race.ts";
import { openSheet } from "../../navigation/navigation.ts";
import { preferences } from "../../storage/preferences.ts";
import { help as text } from "../../text/messages.ts";
import { Example } from "../../ui/example.tsx";

/** Text between asterisks is bold. */
function withBold(prose: string): (string | VNode)[] {
  return prose.split("*").map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part));
}

/** The rules and a worked example, with `children` between them. */
export function HowToPlay({
  page,
  children,
}: {
  page: GameName | RaceGame;
  children?: ComponentChildren;
}): VNode {
  const { rules, example, steps } = text.pages[page];
  return (
    <>
      <p>{withBold(rules)}</p>
      {children}
      <h3>{example}</h3>
      <ol class="worked">
        {steps.map(({ letters, circled, note }, index) => (
          <li key={index}>
            <Example letters={letters} circled={circled} />
            <span>{withBold(note)}</span>
          </li>
        ))}
      </ol>
    </>
  );
}

interface HelpProps {
  shownGame: GameName | undefined;
  raceGame: RaceGame | undefined;
}

export function Help({ shownGame, raceGame }: HelpProps): VNode {
  const page = raceGame ?? shownGame ?? preferences.value.lastGame;
  const { moreTitle, more, aboutHints } = text.pages[page];
  return (
    <div class="help stack">
      <HowToPlay page={page}>
        {raceGame && (
          <>
            <h3>{text.race}</h3>
            <p>{text.aboutRaces}</p>
          </>
        )}
      </HowToPlay>
      {moreTitle && <h3>{moreTitle}</h3>}
      <p>{withBold(more)}</p>
      {!raceGame && (
        <>
          <h3>{text.hints}</h3>
          <p>{withBold(aboutHints ?? text.aboutHints)}</p>
        </>
      )}
      <p class="fine">{text.credit}</p>
      <button type="button" class="button" onClick={() => openSheet("licences")}>
        {text.licences}
      </button>
    </div>
  );
}
