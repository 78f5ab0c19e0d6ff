import { oneOf, remembered } from '../storage/local';

const PATIENCE = 30_000;

/** `unknown` until the address has been tried. It is remembered, since offline there is no telling. */
const [server, noteServer] = remembered('server', { presence: oneOf(['unknown', 'present', 'absent'], 'unknown') });

export { server };

export interface Failure {
  ok: false;
  /** The server's code for it, or `offline`. */
  code: string;
  /** 0 if Mekong's server did not answer. */
  status: number;
  /** In seconds. */
  retryAfter?: number;
}

export type Answer<T> = { ok: true; value: T } | Failure;

async function read<T>(response: Response): Promise<Answer<T>> {
  const isJson = response.headers.get('content-type')?.includes('json') ?? false;
  const value: unknown = isJson ? await response.json() : undefined;
  if (response.ok && (isJson || response.status === 204)) return { ok: true, value: value as T };

  const { code } = (value ?? {}) as { code?: unknown };
  const retryAfter = Number(response.headers.get('retry-after')) || undefined;
  if (typeof code === 'string') return { ok: false, code, status: response.status, retryAfter };
  // Something else answered: a host of plain files, a proxy whose server is down, or a hotspot's sign-in page.
  return {
    ok: false,
    code: response.ok || [403, 404].includes(response.status) ? 'absent' : 'offline',
    status: 0,
    retryAfter,
  };
}

/** Calls the API. It never throws. */
export async function request<T = undefined>(method: string, path: string, body?: object): Promise<Answer<T>> {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE);
  try {
    const headers = body && { 'content-type': 'application/json' };
    const response = await fetch(`api/v1/${path}`, {
      method,
      headers,
      body: body && JSON.stringify(body),
      signal: stop.signal,
    });
    const answer = await read<T>(response);
    if (answer.ok || answer.status > 0) noteServer({ presence: 'present' });
    else if (answer.code === 'absent' && server.value.presence !== 'present') noteServer({ presence: 'absent' });
    return answer;
  } catch {
    return { ok: false, code: 'offline', status: 0 };
  } finally {
    clearTimeout(timer);
  }
}
