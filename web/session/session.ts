import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Reason } from "../../shared/api/reasons.ts";
import type { Game } from "../../shared/engine/game.ts";
import { isHint, refuseHint } from "../../shared/engine/hints.ts";
import type { Move, Target } from "../../shared/engine/model.ts";
import type { GameName } from "../../shared/games/registry.ts";
import { sameJson } from "../../shared/json.ts";

/** What every game offers beside its board. A hint is about whichever word is in hand when its turn comes. */
export type Action = { action: "clue" | "reveal" | "give-up" };

/** A line about input that was no move, or why the rules refused it. */
export type Remark = string | Reason;

/** What one input comes to. */
export interface Reading<Hand> {
  hand?: Hand;
  move?: Move;
  remark?: Remark;
}

/**
 * How one game's input becomes moves. An input is what the player meant: this letter, that tile, that slot. A
 * hand is what is chosen between moves: the row, the cursor. Both are plain JSON, and all of this is pure.
 */
export interface Controls<Name extends GameName = GameName, Hand = object, Input = object> {
  /** Brings a hand in line with the game, or makes the first. */
  follow(game: Game<Name>, hand?: Hand): Hand;
  read(game: Game<Name>, hand: Hand, input: Input): Reading<Hand>;
  /** The letter that an input would play by itself, to show it while it waits. */
  letterOf(hand: Hand, input: Input): string | undefined;
  /** In a game of several words, the one that a hint would be about. */
  targetOf?(hand: Hand): Target<Name>;
  /** Whether the player is between two words, so that a hint would be about one that they have not seen. */
  isBetweenWords?(hand: Hand): boolean;
}

export function isAction(input: object): input is Action {
  return "action" in input;
}

/** A game in play. The shell makes it, components draw it, and the sync simulation drives it. */
export abstract class Session {
  readonly controls: Controls;
  readonly game: Signal<Game>;
  readonly hand: Signal<object>;
  /** The word that a hint would be about. */
  readonly target: ReadonlySignal<Target> = computed(() => this.controls.targetOf?.(this.hand.value) ?? {});
  /** It stands until the next input. */
  readonly remark = signal<Remark | undefined>(undefined);

  constructor(controls: Controls, game: Game, hand?: object) {
    this.controls = controls;
    this.game = signal(game);
    this.hand = signal(controls.follow(game, hand));
  }

  /** Takes an `Action`, or one of the board's own inputs. */
  readonly play = (input: object): void =>
    batch(() => {
      if (this.game.peek().status !== "playing") return;
      this.remark.value = undefined;
      this.take(input);
    });

  /** Shows a remark about a key that the board cannot turn into an input. */
  readonly say = (remark: Remark): void => {
    this.remark.value = remark;
  };

  /** Whether that would be played now. A component that asks follows the answer. */
  allows(action: Action): boolean {
    return this.read(this.hand.value, action).move !== undefined;
  }

  abstract close(): void;

  protected abstract take(input: object): void;

  protected read(hand: object, input: object): Reading<object> {
    const { controls } = this;
    const game = this.game.value;
    if (!isAction(input)) return controls.read(game, hand, input);
    const { action } = input;
    if (action === "give-up") return { move: { action } };
    if (controls.isBetweenWords?.(hand)) return {};
    const move = { action, ...controls.targetOf?.(hand) };
    const remark = refuseHint(game.game, game.view, game.moves.filter(isHint), move);
    return remark ? { remark } : { move };
  }

  /** Shows that game, and gives the hand once it has been brought in line with it. */
  protected show(game: Game, hand: object): object {
    const isSamePuzzle = game.sealed || sameJson(game.puzzle, this.game.peek().puzzle);
    this.game.value = game;
    this.hand.value = this.controls.follow(game, isSamePuzzle ? hand : undefined);
    return this.hand.peek();
  }
}
