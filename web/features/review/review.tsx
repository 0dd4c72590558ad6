import type { FunctionComponent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../../shared/engine/game.ts";
import type { GameName } from "../../../shared/games/registry.ts";
import type { ReviewProps } from "../../boards/contract.ts";
import { review as text } from "../../text/messages.ts";

const REVIEWS = import.meta.glob<FunctionComponent<ReviewProps>>("../../boards/*/review.tsx", {
  import: "Review",
});

function reviewLoader(game: GameName): (() => Promise<FunctionComponent<ReviewProps>>) | undefined {
  return REVIEWS[`../../boards/${game}/review.tsx`];
}

export function hasReview(game: Game | undefined): boolean {
  return game !== undefined && reviewLoader(game.game) !== undefined;
}

/** The review of a finished game, from its board's `review.tsx`. */
export function Review({ game }: { game: Game | undefined }): VNode | null {
  const [loaded, setLoaded] = useState<{ Page?: FunctionComponent<ReviewProps> }>();
  useEffect(() => {
    if (game)
      reviewLoader(game.game)?.().then(
        (Page) => setLoaded({ Page }),
        () => setLoaded({}),
      );
  }, [game?.game]);
  if (!game?.puzzle || game.status === "playing") return <p>{text.notEnded}</p>;
  if (!loaded) return null;
  return loaded.Page ? <loaded.Page game={game} puzzle={game.puzzle} /> : <p>{text.needsNetwork}</p>;
}
