import { oneOf, remembered } from '../storage/local';
import type { Cause, Problem } from './generated';

const TIMEOUT = 30_000;

/** `unknown` until the address has been tried. It is remembered, since offline there is no telling. */
const [server, noteServer] = remembered('server', { presence: oneOf(['unknown', 'present', 'absent'], 'unknown') });

export { server };

/** Whom requests are made as, unless they say otherwise, and who is told when the server refuses an account. */
export const caller: { account?: string; onRefused?: (account: string, code: string) => void } = {};

export interface Failure {
  ok: false;
  /** The kind of cause, which says what to do next. `absent` is for an address with no Mekong server behind it. */
  code: Cause | 'offline' | 'absent';
  /** What to tell the player. */
  cause: Failure['code'];
  /** 0 if neither the server nor a proxy before it answered. */
  status: number;
  /** In seconds. */
  retryAfter?: number;
}

export type Answer<T> = { ok: true; value: T } | Failure;

/** Whether sending the same request again would change nothing. */
export function isFinal(answer: Answer<unknown>): boolean {
  return answer.ok || (answer.status >= 400 && answer.status < 500 && ![408, 429].includes(answer.status));
}

export function failure(cause: Failure['cause'], status = 0): Failure {
  return { ok: false, code: cause, cause, status };
}

/** What a proxy before the server means by a status. */
function proxyFailure(status: number): Failure | undefined {
  if (status === 408) return failure('too-slow', status);
  if (status === 413) return failure('too-large', status);
  if (status === 429) return failure('busy', status);
  if (status === 500) return failure('failed', status);
  return status > 500 && status !== 511 ? { ...failure('unavailable', status), code: 'busy' } : undefined;
}

async function read<T>(response: Response): Promise<Answer<T>> {
  const { ok, status, headers } = response;
  const isJson = headers.get('content-type')?.includes('json') ?? false;
  if (ok && (isJson || status === 204)) {
    const value = (isJson ? await response.json() : undefined) as T;
    noteServer({ presence: 'present' });
    return { ok, value };
  }

  const problem = isJson ? ((await response.json().catch(() => null)) as Partial<Problem> | null) : null;
  const retryAfter = Number(headers.get('retry-after')) || undefined;
  if (typeof problem?.code === 'string') {
    noteServer({ presence: 'present' });
    return { ok: false, code: problem.code, cause: problem.cause ?? problem.code, status, retryAfter };
  }
  // Something else answered: a proxy, a host of plain files, or a hotspot's sign-in page.
  if (!ok && ![403, 404].includes(status)) return { ...(proxyFailure(status) ?? failure('offline')), retryAfter };
  if (server.peek().presence === 'present') return failure('offline');
  noteServer({ presence: 'absent' });
  return failure('absent');
}

/** Calls the API. It never throws. */
export async function request<T = undefined>(
  method: string,
  path: string,
  body?: object,
  account = caller.account,
  cancel?: AbortSignal,
): Promise<Answer<T>> {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), TIMEOUT);
  const abort = (): void => stop.abort();
  cancel?.addEventListener('abort', abort);
  try {
    const headers = { 'mekong-account': account ?? 'guest', ...(body && { 'content-type': 'application/json' }) };
    const response = await fetch(`api/v1/${path}`, {
      method,
      headers,
      body: body && JSON.stringify(body),
      signal: stop.signal,
    });
    const answer = await read<T>(response);
    if (account && !answer.ok) caller.onRefused?.(account, answer.code);
    return answer;
  } catch {
    return failure('offline');
  } finally {
    clearTimeout(timer);
    cancel?.removeEventListener('abort', abort);
  }
}
