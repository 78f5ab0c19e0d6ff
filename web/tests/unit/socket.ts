/** A socket whose other end the test plays. */
import { vi } from 'vitest';
import type { LiveGame, Message, Request } from '../../src/platform/api/generated';
import '../../tools/rules';
import './browser';

Object.assign(globalThis, { window: globalThis, location: new URL('http://mekong.test/') });

export function gameAt(version: number, step: number, ...actions: string[]): LiveGame {
  const rest = { rated: false, abandoned: false, players: {}, stands_for: 0, created_at: 0 };
  return { id: 'GAME', variant: 'makruk', status: 'playing', version, step, actions, ...rest };
}

export function fakeSockets() {
  const [requests, sockets]: [Request[], Socket[]] = [[], []];
  class Socket {
    static OPEN = 1;
    readyState = 1;
    onopen?: () => void;
    onclose?: () => void;
    onmessage?: (event: { data: string }) => void;
    constructor() {
      sockets.push(this);
    }
    send = (text: string) => requests.push(JSON.parse(text) as Request);
    close = () => undefined;
  }
  vi.stubGlobal('WebSocket', Socket);
  const hear = (message: Message) => sockets.at(-1)?.onmessage?.({ data: JSON.stringify(message) });
  const reconnect = () => {
    sockets.at(-1)?.onclose?.();
    vi.advanceTimersToNextTimer();
    sockets.at(-1)?.onopen?.();
  };
  const sent = () => requests.flatMap((request) => (request.type === 'do' ? [request.command] : []));
  return { sockets, requests, sent, hear, reconnect };
}
