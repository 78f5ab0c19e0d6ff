/** Pupils taking turns at a tablet. Each is a player on it, whom only their picture code or card lets in. */
import type { PupilCredentials, PupilWelcome } from '../../platform/api/generated';
import { failure, request, type Answer } from '../../platform/api/request';
import { fingerprint } from '../../platform/storage/fingerprint';
import { accountOf, ownerOfAccount } from '../account';
import { owners, type Owner } from '../owner';
import { addPlayer, nameOf, switchTo } from '../players';
import { preferencesOf } from '../preferences';
import { joinAccount } from '../signing';
import { attemptsOf } from './attempts';
import { changeKnown } from './known';
import { isPupil, roleOf } from './role';

/** As at the server: after these wrong codes, one try a minute. */
const [FREE_TRIES, BETWEEN_TRIES] = [5, 60_000];
/** In milliseconds: how long a pupil whom the tablet knows waits for a server that says nothing. */
const PATIENCE = 3000;

function lockOf(account: string, pictures: string): string {
  return fingerprint(`${account} ${pictures}`);
}

/** Gives the tablet to a pupil whose code or card was right. */
export async function letIn(player: Owner): Promise<void> {
  await attemptsOf(player).load();
  changeKnown({ holder: accountOf(player).peek().id });
  await switchTo(player);
}

/** A pupil never takes over the player who was at the tablet before. */
async function welcome(answer: Answer<PupilWelcome>): Promise<Answer<Owner>> {
  if (!answer.ok) return answer;
  const { id, real_name: name, pictures } = answer.value;
  const player = ownerOfAccount(id) ?? addPlayer();
  await joinAccount(player, answer.value);
  roleOf(player)[1]({ name, class: answer.value.class ?? '', lock: lockOf(id, pictures), wrongTries: 0 });
  return { ok: true, value: player };
}

function send(credentials: PupilCredentials, stop?: AbortSignal): Promise<Answer<PupilWelcome>> {
  return request<PupilWelcome>('POST', 'pupil/sessions', credentials, undefined, stop);
}

export async function enterByCard(card: string): Promise<Answer<Owner>> {
  return welcome(await send({ card }));
}

function enterOffline(player: Owner, pictures: string): Answer<Owner> {
  const [role, change] = roleOf(player);
  const { lock, wrongTries, triedAt } = role.peek();
  if (wrongTries >= FREE_TRIES && Math.abs(Date.now() - triedAt) < BETWEEN_TRIES) return failure('too-many-guesses');
  const isRight = lock === lockOf(accountOf(player).peek().id, pictures);
  change({ wrongTries: isRight ? 0 : wrongTries + 1, triedAt: Date.now() });
  return isRight ? { ok: true, value: player } : failure('wrong-code');
}

/** The server decides. If it is away, or no longer has the pupil under this class's code, the tablet does. */
export async function enterByPictures(code: string, pupil: string, pictures: string): Promise<Answer<Owner>> {
  const [player, stop] = [ownerOfAccount(pupil), new AbortController()];
  const isKnown = player !== undefined && roleOf(player)[0].peek().lock !== '';
  if (isKnown) setTimeout(() => stop.abort(), PATIENCE);
  const answer = await send({ code, pupil, pictures }, stop.signal);
  const hasNoSay = !answer.ok && (answer.status === 0 || answer.status >= 500 || answer.code === 'not-found');
  return isKnown && hasNoSay ? enterOffline(player, pictures) : welcome(answer);
}

/** Leaves the tablet to a player who is nobody. The pupil stays signed in behind their code, so their work still syncs. */
export async function handOver(): Promise<void> {
  if (!isPupil.peek()) return;
  await Promise.all(owners.peek().map((one) => preferencesOf(one).load()));
  await switchTo(owners.peek().find((one) => !accountOf(one).peek().id && !nameOf(one)) ?? addPlayer());
}
