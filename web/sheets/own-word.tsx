import type { VNode } from "preact";
import { showGame } from "../app/dealing.ts";
import { createGame } from "../app/new-game.ts";
import { WordForm } from "./word-form.tsx";

export function OwnWord(): VNode {
  return (
    <WordForm
      secret
      submit="Start and hand over"
      onPuzzle={(puzzle) => showGame(createGame(puzzle, { source: "own" }))}
    />
  );
}
