import "./race.css";
import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { RACE_RANGES, raceGameFor } from "../../../shared/people/race.ts";
import { go } from "../../navigation/navigation.ts";
import { watchStaying } from "../../navigation/staying.ts";
import { sync } from "../../session/network.ts";
import { randomId } from "../../session/new-game.ts";
import { preferences } from "../../storage/preferences.ts";
import { race as text } from "../../text/messages.ts";
import { Choice } from "../../ui/controls.tsx";
import { Page } from "../../ui/page.tsx";
import { NameForm } from "../../widgets/name-form.tsx";
import { failureOf } from "../../widgets/request.tsx";
import { Ask } from "./controls.tsx";
import { inputOf, type RaceChoice, SettingsFields } from "./settings.tsx";

const ROLES = ["play", "host"] as const;
type Role = (typeof ROLES)[number];

export function usualChoice(): Signal<RaceChoice> {
  const { lastGame, level, wordLanguage: language } = preferences.peek();
  const game = raceGameFor(lastGame);
  return signal({ game, level, language, rounds: 5, seconds: 90 });
}

async function create(choice: RaceChoice, name?: string): Promise<string | undefined> {
  const hasStayed = watchStaying();
  const request = { operation: "createRace", body: { ...inputOf(choice), name } } as const;
  const reply = await sync.join({ kind: "race", token: randomId(), request });
  if (reply === "unstored" || reply.kind !== "ok") return failureOf(reply);
  if (hasStayed()) go(`/races/${reply.body.id}`, { replace: true });
  return undefined;
}

export function NewRace({ choice }: { choice: Signal<RaceChoice> }): VNode {
  // A large screen is probably a TV or a projector, so it defaults to hosting only.
  const [role, setRole] = useState<Role>(() => (matchMedia("(min-width: 1200px)").matches ? "host" : "play"));
  const fields = <SettingsFields choice={choice.value} onChange={(next) => (choice.value = next)} />;
  return (
    <Page title={text.newRace}>
      <p>{text.about(RACE_RANGES.seats.max)}</p>
      <Choice<Role>
        legend={text.thisDevice}
        options={ROLES}
        names={text.ownRoles}
        value={role}
        onChange={setRole}
      />
      {role === "play" ? (
        <NameForm submit={text.create} onName={(name) => create(choice.peek(), name)}>
          {fields}
        </NameForm>
      ) : (
        <>
          {fields}
          <div class="in-reach">
            <Ask isPrimary label={text.create} attempt={() => create(choice.peek())} />
          </div>
        </>
      )}
    </Page>
  );
}
