/** The present player's challenges: those to answer, and their own that were refused. */
import { signal } from '@preact/signals';
import type { LiveGame } from '../../platform/api/generated';
import { request, type Answer } from '../../platform/api/request';

export const challenges = signal<readonly LiveGame[]>([]);

export function forgetChallenge(id: string): void {
  challenges.value = challenges.peek().filter((game) => game.id !== id);
}

/** Declines a challenge, or tells the server that its refusal has been seen. */
export async function closeChallenge(id: string): Promise<Answer<unknown>> {
  const answer = await request('DELETE', `live/challenges/${id}`);
  if (answer.ok || answer.code === 'not-found') forgetChallenge(id);
  return answer;
}
