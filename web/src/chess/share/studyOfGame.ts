import type { SavedGame } from '../../data/games/saved';
import { studyOf, type Study } from '../../data/studies/study';
import { calendarDate } from '../../platform/deliver';
import type { Color } from '../../platform/rules/types';
import { t } from '../../ui/i18n';
import { gameTitle } from '../notation/words';
import { strengthName } from '../opponents/creatures';

function playerName({ opponent, player }: SavedGame, color: Color): string {
  if (opponent.kind === 'friend') return '?';
  if (opponent.kind === 'live') return opponent.names[color] ?? '?';
  return color === player ? (opponent.owner?.name ?? '?') : `${t('app.name')} (${strengthName(opponent)})`;
}

function eventName(game: SavedGame): string {
  return game.opponent.kind === 'live' ? t(`games.${game.opponent.event?.kind ?? 'live'}`) : gameTitle(game);
}

/** A game played here, with the tags and the result that a record of it has. */
export function studyOfGame(game: SavedGame): Study {
  const { opponent, outcome } = game;
  const tags: Study['tags'] = [
    ['Event', eventName(game)],
    ['Site', t('app.name')],
    ['Date', calendarDate(game.createdAt).join('.')],
    ['Round', '-'],
    ['White', playerName(game, 'white')],
    ['Black', playerName(game, 'black')],
  ];
  if (opponent.kind === 'live') {
    if (opponent.event) tags.push(['Board', String(opponent.event.board)]);
    if (opponent.clock) tags.push(['TimeControl', `${opponent.clock.initial}+${opponent.clock.increment}`]);
  }
  const clock = opponent.kind === 'friend' ? opponent.clock : undefined;
  // PGN has no way to give each side its own time.
  if (clock && clock.start.white === clock.start.black) {
    tags.push(['TimeControl', `${clock.start.white / 1000}+${clock.increment / 1000}`]);
  }
  if (outcome) tags.push(['Termination', outcome.reason]);
  const results = { white: '1-0', black: '0-1', draw: '1/2-1/2' } as const;
  return { ...studyOf(game.record), tags, result: outcome ? results[outcome.winner ?? 'draw'] : '*' };
}
