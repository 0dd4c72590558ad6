/** A socket's heartbeat, which its object answers without waking. */
export const PING = "ping";
export const PONG = "pong";
