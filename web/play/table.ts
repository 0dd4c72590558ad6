import type { BoardModule } from "../boards/contract.ts";
import type { Session } from "../session/session.ts";

/** A game in play, and the board that draws it. */
export interface Table<Kind extends Session = Session> {
  session: Kind;
  board: BoardModule;
}
