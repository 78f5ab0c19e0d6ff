import type { JSX } from 'preact';
import type { Standing } from '../../platform/wasm/events';
import { PageTitle } from './PageTitle';
import { PlayerName } from './PlayerName';
import { joined, progressText, roundText, scoreText, text, tieBreakValue } from './text';
import type { Section } from './views';

/** How far a player has come in a knock-out. */
export function reachedText(section: Section, { rank, rounds, player }: Standing): string {
  const round = rounds.map(({ kind }) => kind !== 'absent').lastIndexOf(true);
  const last = rounds[round];
  if (section.isOver && rank === 1 && last && 'points' in last && last.points === 1) return text('winner');
  const third = section.hasThirdPlaceBoard ? section.rounds.at(-1)?.at(-1)?.pairing : undefined;
  if (third && [third.white, third.black].includes(player)) return roundText(section, round - 1);
  return round < 0 ? '' : roundText(section, round);
}

export function Standings({ section }: { section: Section }): JSX.Element {
  const { tieBreaks, format } = section;
  const isKnockOut = format.kind === 'knock-out';
  const title = joined(text('page.standings'), progressText(section));
  return (
    <>
      <PageTitle title={title} />
      <div class="scrolling" tabIndex={0} role="group" aria-label={joined(section.name, title)}>
        <table class="sheet-table ranking">
          <thead>
            <tr>
              <th aria-label={text('column.rank')}>#</th>
              <th class="wide">{text('column.name')}</th>
              <th>{text(isKnockOut ? 'column.reached' : 'column.points')}</th>
              {tieBreaks.map((tieBreak) => (
                <th key={tieBreak} title={text(`tie.${tieBreak}`)}>
                  {text(`tie.${tieBreak}.short`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {section.standings.map((row) => (
              <tr key={row.player} class={section.isOver && row.rank === 1 ? 'won' : ''}>
                <td>{row.rank}</td>
                <th class="wide" scope="row">
                  <PlayerName section={section} player={row.player} />
                </th>
                {isKnockOut ? <td>{reachedText(section, row)}</td> : <td class="total">{scoreText(row.points)}</td>}
                {tieBreaks
                  .map((tieBreak) => tieBreakValue(row, tieBreak))
                  .map((value, at) => (
                    <td key={at}>{value === undefined ? '' : scoreText(value)}</td>
                  ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {tieBreaks.length > 0 && (
        <small>
          {text('ties.order')}{' '}
          {joined(...tieBreaks.map((it) => `${text(`tie.${it}.short`)}: ${text(`tie.${it}.about`)}`))}
        </small>
      )}
    </>
  );
}
