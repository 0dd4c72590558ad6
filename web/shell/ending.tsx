import type { VNode } from "preact";
import { isClimb } from "../../shared/games/climb/steps.ts";
import { ClimbResult } from "../features/climb/ending.tsx";
import { InstallOffer } from "../features/install/offer.tsx";
import { hasReview } from "../features/review/review.tsx";
import { ShareResult } from "../features/sharing/sheets.tsx";
import { NextSteps } from "../features/solo/next-steps.tsx";
import { Result } from "../play/result.tsx";
import { shownGame, shownRecord } from "./screen.ts";

/** A solo game's result, and what follows it from each feature that has a part in it. */
export function Ending(): VNode | undefined {
  const game = shownGame.value;
  const record = shownRecord.value;
  if (!game) return undefined;
  const finishedAt = record?.finished?.at;
  const next = (
    <NextSteps
      game={game}
      record={record}
      share={<ShareResult game={game} record={record} />}
      hasReview={hasReview(game)}
    >
      <InstallOffer />
    </NextSteps>
  );
  return isClimb(game) ? (
    <ClimbResult game={game} finishedAt={finishedAt}>
      {next}
    </ClimbResult>
  ) : (
    <Result game={game} finishedAt={finishedAt}>
      {next}
    </Result>
  );
}
