import { COUNTDOWN_SECONDS } from "../../shared/people/race.ts";

export const COUNTDOWN_MS = COUNTDOWN_SECONDS * 1000;
/** How long a round's word and standings are shown before the next countdown. */
export const INTERVAL_MS = 7000;
/** After this long without a request or a ping, a host is replaced, and a socket may be closed to make room. */
export const AWAY_MS = 60 * 1000;
/** After this long without a request or a ping, a player is marked as away. */
export const PLAYER_AWAY_MS = 20 * 1000;
/** The time of a player's last request or ping is stored again only when the stored time is this old. */
export const SIGNS_STORED_EVERY_MS = 5 * 1000;

export const MAX_SOCKETS_A_SEAT = 3;
/** A round's sockets beyond those of its seats. */
export const SPARE_SOCKETS = 40;
export const MAX_MESSAGE_LENGTH = 256;
/** A party waits this long for each player between two snapshots, since a snapshot grows with the players. */
export const PAUSE_MS_A_PLAYER = 25;
