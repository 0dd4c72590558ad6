import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import type { RaceInput } from "../../../shared/api/operations.ts";
import { sameJson } from "../../../shared/json.ts";
import type { WordList } from "../../../shared/lists/list.ts";
import {
  RACE_GAMES,
  RACE_RANGES,
  type RaceGame,
  type RaceSettings,
  raceGameFor,
} from "../../../shared/people/race.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import { myLists } from "../../storage/queries.ts";
import { duration, figure, LOCALE } from "../../text/format.ts";
import { race as text } from "../../text/messages.ts";
import { GameChoice, LanguageField, LevelChoice } from "../../ui/controls.tsx";
import { lazy } from "../../ui/lazy.ts";

const useThemed = lazy(() => import("../../../shared/lists/themed.ts"));

const TIMES = [30, 45, 60, 90, 120, 180, 300, 600];

/** Stands for the list that a party has now. Only the server holds it, since a snapshot gives no more than its title. */
export const KEPT_LIST = "kept";

/** What a host picks. */
export interface RaceChoice extends Pick<RaceSettings, "game" | "level" | "language" | "rounds" | "seconds"> {
  list?: WordList | typeof KEPT_LIST | undefined;
}

export function choiceIn({ game, level, language, rounds, seconds, list }: RaceSettings): RaceChoice {
  return { game, level, language, rounds, seconds, list: list === undefined ? undefined : KEPT_LIST };
}

function newListIn({ list }: RaceChoice): WordList | undefined {
  return list === KEPT_LIST ? undefined : list;
}

function mostRounds(choice: RaceChoice): number {
  return Math.min(RACE_RANGES.rounds.max, newListIn(choice)?.entries.length ?? Infinity);
}

export function inputOf(choice: RaceChoice): RaceInput {
  const { list: _, ...settings } = choice;
  const list = newListIn(choice);
  return {
    ...settings,
    ...(list && { list, language: list.language }),
    rounds: Math.min(choice.rounds, mostRounds(choice)),
    seats: RACE_RANGES.seats.max,
  };
}

interface FieldsProps {
  choice: RaceChoice;
  /** The party as it is, when its settings are being changed. */
  present?: RaceSettings;
  onChange(choice: RaceChoice): void;
}

export function SettingsFields({ choice, present, onChange }: FieldsProps): VNode {
  const { game, level, list, seconds } = choice;
  const set = (fields: Partial<RaceChoice>): void => onChange({ ...choice, ...fields });
  const themed = useThemed();
  const readyMadeIn = (language: Language): WordList[] => themed?.themedLists(language, LOCALE) ?? [];
  const readyMade = readyMadeIn(choice.language);
  const theme = readyMade.findIndex((each) => sameJson(each, list));
  const lists: RaceChoice["list"][] = [undefined, KEPT_LIST, ...myLists.value, ...readyMade];
  const choose = (next: RaceChoice["list"]): void =>
    set(
      next === KEPT_LIST
        ? { list: next, language: present?.language ?? choice.language }
        : { list: next, game: raceGameFor(next?.game ?? game) },
    );
  const optionsOf = (some: WordList[]): VNode[] =>
    some.map((each) => (
      <option key={lists.indexOf(each)} value={lists.indexOf(each)} translate={false}>
        {each.title}
      </option>
    ));
  return (
    <>
      <GameChoice<RaceGame> options={RACE_GAMES} value={game} onChange={(game) => set({ game })} />
      <Select
        label={text.words}
        value={lists.indexOf(readyMade[theme] ?? list)}
        onChange={(index) => choose(lists[index])}
      >
        <option value={lists.indexOf(undefined)}>{text.dealtWords}</option>
        {present?.list !== undefined && (
          <option value={lists.indexOf(KEPT_LIST)}>{text.keptList(present.list)}</option>
        )}
        {myLists.value.length > 0 && <optgroup label={text.yourLists}>{optionsOf(myLists.value)}</optgroup>}
        <optgroup label={text.readyMade}>{optionsOf(readyMade)}</optgroup>
      </Select>
      {!list && <LevelChoice value={level} onChange={(level) => set({ level })} />}
      {(!list || theme >= 0) && (
        <LanguageField
          value={choice.language}
          onChange={(language) => set({ language, list: readyMadeIn(language)[theme] })}
        />
      )}
      <div class="race-numbers">
        <Select label={text.rounds} value={inputOf(choice).rounds} onChange={(rounds) => set({ rounds })}>
          {Array.from({ length: mostRounds(choice) }, (_, index) => (
            <option key={index} value={index + 1}>
              {figure(index + 1)}
            </option>
          ))}
        </Select>
        <Select label={text.timeARound} value={seconds} onChange={(seconds) => set({ seconds })}>
          {[...new Set([...TIMES, seconds])]
            .sort((one, other) => one - other)
            .map((each) => (
              <option key={each} value={each}>
                {duration(each)}
              </option>
            ))}
        </Select>
      </div>
    </>
  );
}

interface SelectProps {
  label: string;
  value: number | undefined;
  onChange(value: number): void;
  children: ComponentChildren;
}

function Select({ label, value, onChange, children }: SelectProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}>
        {children}
      </select>
    </div>
  );
}
