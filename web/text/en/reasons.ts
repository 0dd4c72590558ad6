import { describe } from "../../../shared/api/english.ts";

/** A reason's words, with no full stop. In English they are the API's and the terminal's own. */
export const reasons = { describe, refused: "The server refused that" };
