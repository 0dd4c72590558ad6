export const COUNTDOWN_MS = 3000;
export const TIME_LIMIT_MS = 10 * 60 * 1000;
/** After this long without a sign of life, a host is away and a socket is silent. */
export const AWAY_MS = 60 * 1000;

export const MAX_SOCKETS = 64;
export const MAX_SOCKETS_A_SEAT = 3;
export const MAX_MESSAGE_LENGTH = 256;
