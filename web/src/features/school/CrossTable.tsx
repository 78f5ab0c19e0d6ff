import type { JSX } from 'preact';
import type { Standing } from '../../platform/wasm/events';
import { encounterText, rowNumbers } from './cross';
import { PageTitle } from './PageTitle';
import { Name } from './PlayerName';
import { joined, progressText, scoreText, text } from './text';
import { nameOf, type Section } from './views';

/** A larger round robin is shown by round, like the other formats. */
const LARGEST_GRID = 24;

export function CrossTable({ section }: { section: Section }): JSX.Element {
  const { standings, rounds, format } = section;
  const numbers = rowNumbers(section);
  const isGrid = format.kind === 'round-robin' && standings.length <= LARGEST_GRID;
  const byOpponent = (row: Standing): string[][] =>
    standings.map(({ player }) => {
      const games = row.rounds.filter((round) => round.kind === 'game' && round.opponent === player);
      return ['', player === row.player ? '×' : games.map((game) => encounterText(game, numbers)[1]).join(' ')];
    });
  const cellsOf = (row: Standing): string[][] =>
    isGrid ? byOpponent(row) : row.rounds.map((round) => encounterText(round, numbers));
  return (
    <>
      <PageTitle title={joined(text('page.cross'), progressText(section))} />
      {/* It takes the focus so that the keyboard can scroll it. */}
      <div class="scrolling" tabIndex={0} role="group" aria-label={text('page.cross')}>
        <table class="sheet-table cross">
          <thead>
            <tr>
              <th class="wide">{text('column.name')}</th>
              <th>{text('column.points')}</th>
              {(isGrid ? standings : rounds).map((_, at) => (
                <th key={at}>{isGrid ? at + 1 : text('round.number', { round: at + 1 })}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standings.map((row, at) => (
              <tr key={row.player}>
                <th class="wide" scope="row">
                  <span>
                    <small>{at + 1}</small> <Name>{nameOf(section, row.player)}</Name>
                  </span>
                </th>
                <td class="total">{scoreText(row.points)}</td>
                {cellsOf(row).map(([opponent, result], column) => (
                  <td key={column}>
                    <small>{opponent}</small> {result}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <small>{text(isGrid ? 'cross.grid' : 'cross.about')}</small>
    </>
  );
}
