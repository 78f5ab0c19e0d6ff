import type { SavedTournament, Step } from '../../data/tournaments/saved';
import type { Outcome, Player, Standing, TieBreak } from '../../platform/wasm/events';
import { catalog } from '../../ui/i18n';
import type english from './messages/en.json';
import { byesOf, excusedIn, nameOf, sectionsOrNone, type PlacedGame, type Section } from './views';

export const text = catalog<keyof typeof english>(
  import.meta.glob('./messages/*.json', { query: '?url', import: 'default', eager: true }),
);

/** White's score and Black's. A forfeit is written with signs, as in chess. */
export const marks: Record<Outcome, [string, string]> = {
  white: ['1', '0'],
  draw: ['½', '½'],
  black: ['0', '1'],
  'white-by-forfeit': ['+', '−'],
  'black-by-forfeit': ['−', '+'],
  'both-absent': ['−', '−'],
};

export function resultText(outcome: Outcome | undefined): string {
  return outcome ? marks[outcome].join(' : ') : '';
}

export function scoreText(score: number): string {
  const fraction = ['', '¼', '½', '¾'][(score % 1) * 4] ?? '';
  return `${score < 1 && fraction ? '' : Math.floor(score)}${fraction}`;
}

export function joined(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function detailsText(player: Player | undefined): string {
  return joined(player?.class, player?.school);
}

/** As `detailsText`, less what all in the section share, which tells nobody apart. */
export function distinctionText({ players }: Section, player: number): string {
  const own = players[player];
  const ifDiffers = (field: 'class' | 'school'): string | false | undefined =>
    players.some((other) => other[field] !== own?.[field]) && own?.[field];
  return joined(ifDiffers('class'), ifDiffers('school'));
}

export function roundText({ format, plannedRounds }: Section, round: number): string {
  if (format.kind === 'knock-out' && round + 1 === plannedRounds) return text('round.final');
  if (format.kind === 'knock-out' && round + 2 === plannedRounds) return text('round.semiFinal');
  return text('round.of', { round: round + 1, rounds: plannedRounds });
}

export function progressText(section: Section): string {
  if (section.isOver) return text('finished');
  return section.rounds.length > 0 ? roundText(section, section.rounds.length - 1) : text('notStarted');
}

export function planText({ standings, format, plannedRounds }: Section): string {
  const [players, rounds] = [
    text('players', { count: standings.length }),
    text('rounds.count', { count: plannedRounds }),
  ];
  return joined(players, text(`format.${format.kind}`), rounds);
}

export function disagreementText(section: Section, game: PlacedGame, real: Outcome): string {
  const names = `${nameOf(section, game.white)} – ${nameOf(section, game.black)}`;
  const place = joined(text('round.number', { round: game.round + 1 }), text('board', { number: game.number }), names);
  const entered = game.outcome ? text(`outcome.${game.outcome}`) : '–';
  return text('real.line', { place, entered, real: text(`outcome.${real}`) });
}

/** Those who have no game in a round, and why. */
export function restingIn(section: Section, round: number): [player: number, why: string][] {
  return [
    ...byesOf(section, round).map((player): [number, string] => [player, text('bye')]),
    ...excusedIn(section, round).map((player): [number, string] => [player, text('excused')]),
  ];
}

export function tieBreakValue(row: Standing, tieBreak: TieBreak): number | undefined {
  return {
    'direct-encounter': row.directEncounter,
    progressive: row.progressive,
    buchholz: row.buchholz,
    'buchholz-cut': row.buchholzCut,
    'sonneborn-berger': row.sonnebornBerger,
    wins: row.wins,
  }[tieBreak];
}

/** What the steps of one act did. `saved` is a tournament in which they have been taken. */
export function actText(saved: SavedTournament, [step, ...others]: Step[]): string {
  const section = step && 'change' in step && sectionsOrNone(saved)[step.section];
  if (!section) return text('settings');
  const { change } = step;
  const board = change.kind === 'score' ? section.rounds[change.round]?.[change.board] : undefined;
  const pairing = change.kind === 'seat' ? change.pairing : board?.pairing;
  const players = 'player' in change ? [change.player] : [pairing?.white, pairing?.black];
  const names = players.flatMap((player) => (player === undefined ? [] : [nameOf(section, player)]));
  return joined(text(`step.${change.kind}`), names.join(' – '), others.length === 0 && section.name);
}
