import type { JSX } from 'preact';
import type { Standing } from '../../platform/wasm/events';
import { PageTitle } from './PageTitle';
import { PlayerName } from './PlayerName';
import { joined, progressText, roundText, scoreText, text } from './text';
import type { Section } from './views';

type Score = 'points' | 'buchholz' | 'sb' | 'wins';

/** What each format is ranked by, in order. */
const rankedBy: Record<Section['format']['kind'], Score[]> = {
  swiss: ['points', 'buchholz', 'sb', 'wins'],
  'round-robin': ['points', 'sb', 'wins'],
  'knock-out': [],
};

/** How far a player has come in a knock-out. */
export function reachedText(section: Section, { rank, rounds }: Standing): string {
  const round = rounds.map(({ kind }) => kind !== 'absent').lastIndexOf(true);
  const last = rounds[round];
  if (section.isOver && rank === 1 && last && 'points' in last && last.points === 1) return text('winner');
  return round < 0 ? '' : roundText(section, round);
}

export function Standings({ section }: { section: Section }): JSX.Element {
  const scores = rankedBy[section.format.kind];
  return (
    <>
      <PageTitle title={joined(text('page.standings'), progressText(section))} />
      <table class="sheet-table ranking">
        <thead>
          <tr>
            <th aria-label={text('column.rank')}>#</th>
            <th class="wide">{text('column.name')}</th>
            {scores.map((score) => (
              <th key={score} title={text(`column.${score}`)}>
                {text(score === 'buchholz' || score === 'sb' ? `short.${score}` : `column.${score}`)}
              </th>
            ))}
            {scores.length === 0 && <th>{text('column.reached')}</th>}
          </tr>
        </thead>
        <tbody>
          {section.standings.map((row) => (
            <tr key={row.player} class={section.isOver && row.rank === 1 ? 'won' : ''}>
              <td>{row.rank}</td>
              <th class="wide" scope="row">
                <PlayerName section={section} player={row.player} />
              </th>
              {scores.map((score) => (
                <td key={score} class={score === 'points' ? 'total' : ''}>
                  {scoreText(score === 'sb' ? row.sonnebornBerger : row[score])}
                </td>
              ))}
              {scores.length === 0 && <td>{reachedText(section, row)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {section.format.kind !== 'knock-out' && <small>{text(`ranking.${section.format.kind}`)}</small>}
    </>
  );
}
