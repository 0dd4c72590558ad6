// What any object's hibernating WebSockets need.
import { PING, PONG } from "../../shared/api/heartbeat.ts";

export const NORMAL_CLOSURE = 1000;
export const POLICY_VIOLATION = 1008;

export function answerPings(state: DurableObjectState): void {
  state.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
}

/** When its last ping was answered, or 0. */
export function pingedAt(state: DurableObjectState, socket: WebSocket): number {
  return state.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0;
}

export function openSockets(state: DurableObjectState, tag?: string): WebSocket[] {
  return state.getWebSockets(tag).filter(({ readyState }) => readyState === WebSocket.OPEN);
}

/** Gives the client's end. The attachment is kept on the socket itself, so that it outlasts hibernation. */
export function acceptSocket(
  state: DurableObjectState,
  attachment: object,
  greeting: string,
  tags: string[] = [],
): WebSocket {
  const { 0: client, 1: server } = new WebSocketPair();
  state.acceptWebSocket(server, tags);
  server.serializeAttachment(attachment);
  server.send(greeting);
  return client;
}

export function send(socket: WebSocket, text: string): void {
  try {
    socket.send(text);
  } catch {
    // A socket that has just broken must not keep the message from the others.
  }
}

/** For an object whose sockets only listen. A ping never reaches it. */
export function refuseMessage(socket: WebSocket): void {
  if (socket.readyState === WebSocket.OPEN) socket.close(POLICY_VIOLATION, "Send only the text ping");
}

/** Completes a close that the client began. */
export function release(socket: WebSocket): void {
  if (socket.readyState !== WebSocket.CLOSED) socket.close(NORMAL_CLOSURE);
}
