import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { isVowel, type Language } from "../../../shared/alphabets.ts";
import { Action } from "../../play/action.tsx";
import { distanceTo, press } from "../../ui/input.ts";
import { memo } from "../../ui/memo.tsx";
import { flyIn } from "../../ui/motion.ts";
import { capitals } from "../../ui/wording.ts";
import type { Tile } from "./tiles.ts";
import type { Placing } from "./use-placing.ts";

const DRAG_START_PX = 10;
const DROP_REACH_PX = 28;

interface TrayProps {
  placing: Placing;
  row: number;
  language: Language;
  label: string;
}

export function Tray({ placing, row, language, label }: TrayProps): VNode {
  const { tiles, held, tapTile, drop, shuffle } = placing;
  return (
    <section class="pocket" aria-label="Tray">
      <TrayHead label={label} shuffle={shuffle} />
      <div
        class="tray"
        data-many={tiles.length > 10 || undefined}
        style={{ "--across": tiles.length > 6 ? Math.ceil(tiles.length / 2) : 6 }}
      >
        {tiles.map((tile) => (
          <span key={`${row}/${tile.key}`} class="tile-home">
            {!tile.gone && (
              <TrayTile
                tile={tile}
                held={tile === held}
                row={row}
                language={language}
                tapTile={tapTile}
                drop={drop}
              />
            )}
          </span>
        ))}
      </div>
    </section>
  );
}

const TrayHead = memo(
  ({ label, shuffle }: { label: string; shuffle(): void }): VNode => (
    <div class="tray-head">
      <span aria-live="polite">{label}</span>
      <Action icon="shuffle" onClick={shuffle}>
        Shuffle
      </Action>
    </div>
  ),
);

interface TileProps extends Pick<Placing, "tapTile" | "drop"> {
  tile: Tile;
  held: boolean;
  row: number;
  language: Language;
}

const TrayTile = memo(({ tile, held, row, language, tapTile, drop }: TileProps): VNode => {
  const drag = useRef<{ x: number; y: number; moved: boolean; down: boolean } | undefined>(undefined);

  const release = (event: PointerEvent, dropped: boolean): void => {
    if (!drag.current?.down) return;
    drag.current.down = false;
    if (!drag.current.moved) return;
    const element = event.currentTarget as HTMLElement;
    const box = element.getBoundingClientRect();
    element.style.translate = "";
    element.classList.remove("dragged");
    markTarget(undefined);
    const target = dropped ? slotNear(row, event) : undefined;
    if (target) drop(tile, Number(target.dataset.slot));
    else flyIn(element, box);
  };

  return (
    <button
      type="button"
      class="tile"
      lang={language}
      data-tile={tile.key}
      data-vowel={isVowel(tile.letter, language) || undefined}
      aria-label={tile.letter}
      aria-pressed={held}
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
        // Straight on the element: a render for each pixel would lag behind the finger.
        event.currentTarget.style.translate = `${x}px ${y}px`;
        event.currentTarget.classList.add("dragged");
        markTarget(slotNear(row, event));
      }}
      onPointerUp={(event) => release(event, true)}
      onPointerCancel={(event) => release(event, false)}
      {...press(() => {
        if (!drag.current?.moved) tapTile(tile);
      })}
    >
      {capitals(tile.letter, language)}
    </button>
  );
});

/** The slot nearest the pointer, if it is within reach and empty. */
function slotNear(row: number, { clientX, clientY }: PointerEvent): HTMLElement | undefined {
  const [nearest] = [...document.querySelectorAll<HTMLElement>(`[data-row="${row}"][data-slot]`)]
    .map((slot) => ({ slot, distance: distanceTo(slot.getBoundingClientRect(), clientX, clientY) }))
    .filter(({ distance }) => distance < DROP_REACH_PX)
    .sort((one, other) => one.distance - other.distance);
  return nearest?.slot.getAttribute("aria-disabled") === "false" ? nearest.slot : undefined;
}

function markTarget(slot: HTMLElement | undefined): void {
  document.querySelector(".slot.target")?.classList.remove("target");
  slot?.classList.add("target");
}
