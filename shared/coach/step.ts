import type { Figures } from "./figures.ts";
import type { Cause, Percents } from "./percents.ts";
import type { Rating } from "./rating.ts";
import type { Why } from "./why.ts";

/** What a review makes of one move. */
export interface ReviewStep extends Figures {
  why: Why;
  /** Only a letter has a rating. A hint and giving up have none. */
  rating: Rating | undefined;
  /** Whether the coach's letter is said to have had better odds. */
  isCriticised: boolean;
  percents: Percents;
  /** Why the chance fell after a letter that was rated sound. */
  fellBy: Cause[];
}
