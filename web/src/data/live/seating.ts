/** Opening games and taking seats, so that an answer that is lost on the way loses no seat. */
import * as v from 'valibot';
import type { Seat } from '../../platform/api/generated';
import { isFinal, request, type Answer } from '../../platform/api/request';
import { randomKey } from '../../platform/random';
import { requestPersistence } from '../../platform/storage/database';
import { signedInId } from '../account';
import { owner, personal } from '../owner';
import { rememberSeat } from './seats';

/** The key of each request that has had no answer. They are secrets, so no backup takes them. */
const [unanswered, , keysOf] = personal('keys', { keys: v.fallback(v.record(v.string(), v.optional(v.string())), {}) });

function nameOf(path: string, body: object): string {
  return JSON.stringify([signedInId.peek(), path, body]);
}

function keyOf(name: string): string | undefined {
  return unanswered.peek().keys[name];
}

export function isUnanswered(path: string): boolean {
  return keyOf(nameOf(path, {})) !== undefined;
}

/** The same request gets the same key, even after a reload, until the server has answered it. */
export async function post<T>(path: string, body: object = {}): Promise<Answer<T>> {
  const [name, [kept, change]] = [nameOf(path, body), keysOf(owner.peek())];
  const key = keyOf(name) ?? randomKey();
  change({ keys: { ...kept.peek().keys, [name]: key } });
  const answer = await request<T>('POST', `live/${path}`, { ...body, key });
  if (isFinal(answer)) change({ keys: { ...kept.peek().keys, [name]: undefined } });
  return answer;
}

export async function takeSeat(path: string, body?: object): Promise<Answer<Seat>> {
  const asking = owner.peek();
  const answer = await post<Seat>(path, body);
  if (answer.ok) {
    rememberSeat({ id: answer.value.game, seat: answer.value.color, code: answer.value.code }, asking);
    requestPersistence();
  }
  return answer;
}
