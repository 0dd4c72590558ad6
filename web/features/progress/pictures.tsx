import type { ComponentChildren, VNode } from "preact";
import { dateName, decimal, figure, percent } from "../../text/format.ts";
import { boardText, progress as text } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { type Bar, Bars } from "./bars.tsx";
import type { Climb, LastWeeks, Week } from "./recent.ts";

/** The charts have their full size before the games are read, so that the page does not jump. */
export function Pictures({ lastWeeks }: { lastWeeks: LastWeeks | undefined }): VNode {
  return (
    <div class="card pictures">
      <Climbs climbs={lastWeeks?.climbs} />
      <Mistakes weeks={lastWeeks?.weeks} />
      <Gambles weeks={lastWeeks?.weeks} />
    </div>
  );
}

interface PictureProps {
  name: "climbs" | "mistakes" | "gambles";
  /** The chart is drawn only if it has a headline. */
  headline: string | false | undefined;
  /** The text to show once it is known that there is no data. */
  empty: string | undefined;
  /** The labels at the two ends of the axis. */
  ends: (string | undefined)[];
  children: ComponentChildren;
}

function Picture({ name, headline, empty, ends, children }: PictureProps): VNode {
  return (
    <figure class="picture" data-of={name}>
      <figcaption>
        <h3>{text[name]}</h3> <LiveText>{headline || undefined}</LiveText>
      </figcaption>
      {headline ? (
        <>
          {children}
          <p class="ends" aria-hidden="true" key={ends.join()}>
            {[...new Set(ends)].map((end) => (
              <span key={end}>{end}</span>
            ))}
          </p>
        </>
      ) : (
        <p class="nothing-yet">
          <LiveText>{empty}</LiveText>
        </p>
      )}
    </figure>
  );
}

function Climbs({ climbs }: { climbs: Climb[] | undefined }): VNode {
  const bars = (climbs ?? []).map(
    ({ date, words, steps }): Bar => ({
      height: words / steps,
      value: figure(words),
      spoken: `${dateName(date)}: ${boardText("climb").height(words, steps)}`,
      isMarked: words === steps,
    }),
  );
  return (
    <Picture
      name="climbs"
      headline={climbs?.[0] && text.highest(Math.max(...climbs.map(({ words }) => words)))}
      empty={climbs && text.noClimbs}
      ends={[climbs?.[0], climbs?.at(-1)].map((climb) => climb && dateName(climb.date))}
    >
      <Bars bars={bars} />
    </Picture>
  );
}

function weekBar({ monday }: Week, isLast: boolean, drawn: Omit<Bar, "isMarked"> | false): Bar {
  const bar = drawn || { height: undefined, value: "", spoken: text.noGames };
  return { ...bar, spoken: `${isLast ? text.thisWeek : text.week(monday)}: ${bar.spoken}`, isMarked: isLast };
}

function weekEnds(weeks: Week[] | undefined): (string | undefined)[] {
  return [weeks?.[0] && dateName(weeks[0].monday), text.thisWeek];
}

function total(weeks: Week[] | undefined, field: Exclude<keyof Week, "monday">): number {
  return weeks?.reduce((sum, week) => sum + week[field], 0) ?? 0;
}

function Mistakes({ weeks }: { weeks: Week[] | undefined }): VNode {
  const mean = ({ mistakes, games }: Week): number => mistakes / (games || 1);
  // A scale that ends at one mistake would make a single slip look like a bad week.
  const most = Math.max(1.5, ...(weeks ?? []).map(mean));
  const bars = (weeks ?? []).map((week, index, { length }) => {
    const value = decimal(mean(week));
    return weekBar(
      week,
      index === length - 1,
      week.games > 0 && { height: mean(week) / most, value, spoken: value },
    );
  });
  const games = total(weeks, "games");
  return (
    <Picture
      name="mistakes"
      headline={games > 0 && decimal(total(weeks, "mistakes") / games)}
      empty={weeks && text.noMistakes}
      ends={weekEnds(weeks)}
    >
      <Bars bars={bars} />
    </Picture>
  );
}

function Gambles({ weeks }: { weeks: Week[] | undefined }): VNode {
  const bars = (weeks ?? []).map((week, index, { length }) => {
    const { gambles, gamblesWon } = week;
    const height = gamblesWon / gambles;
    const spoken = text.ofAll(gamblesWon, gambles);
    return weekBar(week, index === length - 1, gambles > 0 && { height, value: percent(height), spoken });
  });
  const gambles = total(weeks, "gambles");
  return (
    <Picture
      name="gambles"
      headline={gambles > 0 && text.ofAll(total(weeks, "gamblesWon"), gambles)}
      empty={weeks && text.noGambles}
      ends={weekEnds(weeks)}
    >
      <Bars bars={bars} />
    </Picture>
  );
}
