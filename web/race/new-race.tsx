import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { RACE_GAMES } from "../../shared/race.ts";
import type { GameName } from "../../shared/registry.ts";
import { LEVELS } from "../../shared/rules.ts";
import { go } from "../app/navigation.ts";
import { api } from "../app/network.ts";
import { Choice, GameChoice } from "../sheets/controls.tsx";
import { prefer, preferences, type Seat } from "../storage/preferences.ts";
import { Page } from "../ui/page.tsx";
import { NameForm } from "./controls.tsx";
import { failureOf, keepSeat } from "./seats.ts";

export function NewRace(): VNode {
  const { lastGame, level: usualLevel } = preferences.peek();
  const [game, setGame] = useState<GameName>(RACE_GAMES.find((each) => each === lastGame) ?? "in-and-out");
  const [level, setLevel] = useState(usualLevel);

  const create = async (name: string): Promise<string | undefined> => {
    prefer({ name });
    const reply = await api<Seat & { id: string }>("POST", "/races", { game, name, level });
    if (reply.kind !== "ok") return failureOf(reply);
    const { id, token, seat } = reply.body;
    keepSeat(id, { token, seat });
    go(`/races/${id}`, { replace: true });
    return undefined;
  };

  return (
    <Page title="Race your friends">
      <p>Two to eight players get the same word at once. The fewest mistakes wins, and then the fastest.</p>
      <NameForm submit="Create the race" onName={create}>
        <GameChoice options={RACE_GAMES} value={game} onChange={setGame} />
        <Choice legend="Level" options={LEVELS} value={level} onChange={(chosen) => setLevel(chosen)} />
      </NameForm>
    </Page>
  );
}
