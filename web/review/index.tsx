import type { FunctionComponent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Puzzle } from "../../shared/engine.ts";
import type { Game } from "../../shared/game.ts";
import type { GameName } from "../../shared/registry.ts";
import { table } from "../play/table.ts";

export interface ReviewProps<Name extends GameName = GameName> {
  game: Game<Name>;
  puzzle: Puzzle<Name>;
}

const REVIEWS = import.meta.glob<FunctionComponent<ReviewProps>>("../boards/*/review.tsx", {
  import: "Review",
});

export function reviewLoader(game: GameName): (() => Promise<FunctionComponent<ReviewProps>>) | undefined {
  return REVIEWS[`../boards/${game}/review.tsx`];
}

/** The review of the finished game on screen, from its board's `review.tsx`. */
export function Review(): VNode | null {
  const game = table.value?.game;
  const [loaded, setLoaded] = useState<{ Page?: FunctionComponent<ReviewProps> }>();
  useEffect(() => {
    if (game)
      reviewLoader(game.game)?.().then(
        (Page) => setLoaded({ Page }),
        () => setLoaded({}),
      );
  }, [game?.game]);
  if (!game?.puzzle || game.status === "playing") return <p>A game has a review once it has ended.</p>;
  if (!loaded) return null;
  return loaded.Page ? (
    <loaded.Page game={game} puzzle={game.puzzle} />
  ) : (
    <p>The review needs the network once. After that it works offline.</p>
  );
}
