import type { LiveGame } from '../../platform/api/generated';
import { colors, viewGame } from '../../platform/rules';
import type { Color } from '../../platform/rules/types';
import { FORMAT, type Remote, type SavedGame } from '../games/saved';
import { gamesOf, saveGame } from '../games/store';
import { noteFeats } from '../journey/feats';

/** The same on every device, so that a game is never kept twice. */
export function savedId(game: string): string {
  return `live-${game}`;
}

export function isOver({ status }: LiveGame): boolean {
  return status === 'ended' || status === 'called-off';
}

export function asSaved(live: LiveGame, player: Color): SavedGame {
  const { id, variant, actions, players, clock, event, outcome } = live;
  const [record, createdAt] = [{ variant, actions }, live.created_at * 1000];
  const opponent: Remote = {
    kind: 'live',
    names: Object.fromEntries(colors.map((color) => [color, players[color]?.name])),
    clock: clock && { initial: clock.initial, increment: clock.increment },
    event: event && !event.arena ? { kind: event.host ? 'simul' : 'round', board: event.board } : undefined,
    abandoned: live.abandoned,
    forfeit: live.ruling && true,
  };
  const plies = viewGame(record).turns.length;
  return {
    version: FORMAT,
    id: savedId(id),
    createdAt,
    updatedAt: createdAt,
    record,
    player,
    opponent,
    plies,
    outcome,
  };
}

/** Puts a game that has ended into My games, unless it is there or was deleted. */
export function keepIfEnded(live: LiveGame, player: Color, endedAt = live.created_at * 1000): void {
  const id = savedId(live.id);
  if (live.status === 'ended' && !gamesOf().has(id)) {
    const game = asSaved(live, player);
    saveGame(game, endedAt);
    noteFeats(game);
  }
}
