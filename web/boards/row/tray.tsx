import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { capitals, isVowel, type Language } from "../../../shared/words/alphabets.ts";
import { rows as text } from "../../text/messages.ts";
import { Action } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";
import { press } from "../../ui/input.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { memo, useHandler } from "../../ui/memo.ts";
import { flyIn } from "../../ui/motion.ts";
import { isBounce } from "../bounce.ts";
import type { RowInput } from "./controls.ts";
import { slotNear, tileElement } from "./elements.ts";
import { GuessKeys } from "./guess-keys.tsx";
import { type RowHand, showsKeys } from "./hand.ts";
import type { Tile } from "./tiles.ts";

const DRAG_START_PX = 10;

interface Shared {
  language: Language;
  play(input: RowInput): void;
  hover(slot: number | undefined): void;
}

interface PocketProps extends Shared {
  hand: RowHand;
  label: string;
  /** Shown over the keys, to say what is being guessed. */
  guessLabel: string;
  mayEnter: boolean;
}

/** The tray of the row in hand, or the keys to guess it with. */
export function RowPocket({ guessLabel, mayEnter, ...props }: PocketProps): VNode {
  const { hand, language, play } = props;
  return showsKeys(hand) ? (
    <GuessKeys language={language} label={guessLabel} mayEnter={mayEnter} play={play} />
  ) : (
    <Tray {...props} />
  );
}

function Tray({ hand, label, ...shared }: Omit<PocketProps, "guessLabel" | "mayEnter">): VNode {
  const { row } = hand;
  const tiles = hand.tiles[row] ?? [];
  const shuffle = useHandler((): void => {
    const before = tiles.map(({ key }) => ({ key, from: tileElement(key)?.getBoundingClientRect() }));
    shared.play({ kind: "shuffle", seed: `${Math.random()}` });
    requestAnimationFrame(() => {
      for (const { key, from } of before) flyIn(tileElement(key), from);
    });
  });
  const guess = useHandler(() => shared.play({ kind: "guess", row }));
  const lastTap = useRef<{ row: number; at: number; place: DOMRect }>(undefined);
  const tap = useHandler((key: number): void => {
    const [at, place] = [performance.now(), tileElement(key)?.getBoundingClientRect()];
    const last = lastTap.current;
    // Placing a word's last tile shows the next word's tiles. A double tap must not play the one that is now there.
    const wasBrought = last && last.row !== row && hand.tiles[last.row]?.every(({ gone }) => gone);
    if (place && wasBrought && isBounce(at, last.at) && overlap(place, last.place)) return;
    lastTap.current = place && { row, at, place };
    shared.play({ kind: "tile", row, key, at });
  });
  return (
    <section class="pocket" aria-label={text.tray}>
      <div class="tray-head">
        <span aria-live="polite">
          <LiveText>{label}</LiveText>
        </span>
        <Action icon={icons.pencil} onClick={guess}>
          {text.guessIt}
        </Action>
        <Action icon={icons.shuffle} repeats onClick={shuffle}>
          {text.shuffle}
        </Action>
      </div>
      <div
        class="tray"
        translate={false}
        data-many={tiles.length > 10 || undefined}
        style={{ "--across": tiles.length > 6 ? Math.ceil(tiles.length / 2) : 6 }}
      >
        {tiles.map((tile) => (
          <span key={`${row}/${tile.key}`} class="tile-home">
            {!tile.gone && <TrayTile tile={tile} tap={tap} row={row} {...shared} />}
          </span>
        ))}
      </div>
    </section>
  );
}

function overlap(one: DOMRect, other: DOMRect): boolean {
  return Math.abs(one.x - other.x) < one.width && Math.abs(one.y - other.y) < one.height;
}

interface TileProps extends Shared {
  tile: Tile;
  row: number;
  tap(key: number): void;
}

const TrayTile = memo(({ tile: { key, letter }, row, tap, language, play, hover }: TileProps): VNode => {
  const drag = useRef<{ x: number; y: number; moved: boolean; down: boolean } | undefined>(undefined);
  /** How far it has been dragged, or where it was let go over nothing. */
  const [{ shift, leftAt }, setPlace] = useState<{ shift?: string; leftAt?: DOMRect }>({});
  useLayoutEffect(() => leftAt && flyIn(tileElement(key), leftAt), [leftAt]);
  // It may leave the tray in mid-drag, to another finger or a key.
  useLayoutEffect(() => () => drag.current?.down && hover(undefined), []);

  const release = (event: PointerEvent, dropped: boolean): void => {
    if (!drag.current?.down) return;
    drag.current.down = false;
    if (!drag.current.moved) return;
    const slot = dropped ? slotNear(row, event) : undefined;
    hover(undefined);
    setPlace(slot === undefined ? { leftAt: tileElement(key)?.getBoundingClientRect() } : {});
    if (slot !== undefined) play({ kind: "drop", row, key, slot });
  };

  return (
    <button
      type="button"
      class={shift ? "tile dragged" : "tile"}
      style={shift && { translate: shift }}
      lang={language}
      data-tile={key}
      data-vowel={isVowel(letter, language) || undefined}
      aria-label={letter}
      onKeyDown={() => {
        drag.current = undefined;
      }}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        drag.current = { x: event.clientX, y: event.clientY, moved: false, down: true };
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={(event) => {
        if (!drag.current?.down) return;
        const [x, y] = [event.clientX - drag.current.x, event.clientY - drag.current.y];
        drag.current.moved ||= Math.hypot(x, y) > DRAG_START_PX;
        if (!drag.current.moved) return;
        hover(slotNear(row, event));
        setPlace({ shift: `${x}px ${y}px` });
      }}
      onPointerUp={(event) => release(event, true)}
      onPointerCancel={(event) => release(event, false)}
      {...press(() => {
        if (!drag.current?.moved) tap(key);
      })}
    >
      {capitals(letter, language)}
    </button>
  );
});
