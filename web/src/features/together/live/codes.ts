import { rememberSeat } from '../../../data/live/seats';
import type { CodeMeaning } from '../../../platform/api/generated';
import { request, type Answer } from '../../../platform/api/request';
import { paths } from '../../../ui/route';

/** Finds out what a code is for, holds it if it is a seat's or a host's, and gives the address that it leads to. */
export async function resolveCode(code: string): Promise<Answer<string>> {
  const answer = await request<CodeMeaning>('POST', 'live/codes', { code });
  if (!answer.ok) return answer;
  const meaning = answer.value;
  if (meaning.kind === 'arena') return { ok: true, value: paths.arena(meaning.arena) };
  if (meaning.kind === 'seat') rememberSeat({ id: meaning.game, seat: meaning.color, code });
  if (meaning.kind === 'host') rememberSeat({ id: meaning.event, code });
  const value =
    'game' in meaning ? paths.live(meaning.game) : paths.simul(meaning.event, meaning.kind === 'host' ? '' : 'join');
  return { ok: true, value };
}
