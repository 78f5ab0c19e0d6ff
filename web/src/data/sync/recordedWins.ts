/** Keeps a player's games in step with the wins that the server has recorded for their account. */
import type { RecordedWin, RecordedWins } from '../../platform/api/generated';
import { request } from '../../platform/api/request';
import { levelStep } from '../../platform/rules';
import { deletedWinsOf } from '../games/listing';
import { FORMAT, type Account, type SavedGame } from '../games/saved';
import { gamesOf } from '../games/store';
import type { Owner } from '../owner';
import { giveTo, winsOf, type Win } from '../wins';

function idOf(seed: number): string {
  return `win${seed}`;
}

function gameOf({ seed, variant, level, engine, color, actions, recorded_at }: RecordedWin, owner: Account): SavedGame {
  return {
    version: FORMAT,
    id: idOf(seed),
    createdAt: recorded_at * 1000,
    updatedAt: recorded_at * 1000,
    record: { variant, actions },
    player: color,
    opponent: { kind: 'computer', step: levelStep(level), level, seed, engine, ranked: true, owner },
    plies: actions.filter((action) => /^[a-h]\d/.test(action)).length,
    outcome: { winner: color, reason: variant === 'kar-ouk' ? 'check' : 'checkmate' },
    verdict: 'recorded',
  };
}

function believedRecorded(player: Owner, account: Account): Win[] {
  return winsOf(player).filter(({ verdict, opponent }) => verdict === 'recorded' && opponent.owner?.id === account.id);
}

/** The seeds of the wins that this device believes the server to have, those of deleted games included. */
export function believedSeeds(player: Owner, account: Account): Set<number> {
  const kept = believedRecorded(player, account).map(({ opponent }) => opponent.seed);
  return new Set([...kept, ...deletedWinsOf(player).map(({ seed }) => seed)]);
}

/** A game that was made from the server's record gives way to the one that was played, once that arrives. */
export function dropStandIns(player: Owner): void {
  const played = winsOf(player).filter(({ id, opponent }) => id !== idOf(opponent.seed));
  const standIns = played
    .map(({ opponent }) => idOf(opponent.seed))
    .filter((id) => gamesOf(player).items.peek().has(id));
  if (standIns.length > 0) void gamesOf(player).remove(standIns);
}

/** Sends again the wins that the server lacks, and fetches those that the device lacks. Says whether it could. */
export async function compareWins(player: Owner, account: Account): Promise<boolean> {
  const believed = believedRecorded(player, account);
  const recorded: RecordedWin[] = [];
  for (let hasMore = true; hasMore;) {
    const last = recorded.at(-1);
    const page = await request<RecordedWins>(
      'GET',
      `account/wins${last ? `?after=${last.seed}` : ''}`,
      undefined,
      account.id,
    );
    if (!page.ok) return false;
    recorded.push(...page.value.wins);
    hasMore = page.value.more;
  }
  const there = new Set(recorded.map(({ seed }) => seed));
  giveTo(
    account,
    believed.filter(({ opponent }) => !there.has(opponent.seed)),
    player,
  );
  const here = new Set([...winsOf(player).map(({ opponent }) => opponent.seed), ...believedSeeds(player, account)]);
  await gamesOf(player).receive(
    recorded.filter(({ seed }) => !here.has(seed)).map((win) => [idOf(win.seed), gameOf(win, account)]),
  );
  return true;
}
