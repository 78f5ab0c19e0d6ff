import type { JSX } from 'preact';
import { t } from '../../../ui/i18n';
import { Blank } from './PaperPage';
import { text } from './text';

const ROWS = 30;

interface Props {
  event?: string;
  round?: number;
  board?: number;
  white?: string;
  black?: string;
}

function Moves({ first }: { first: number }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <td />
          <th>{t('color.white')}</th>
          <th>{t('color.black')}</th>
        </tr>
      </thead>
      <tbody>
        {Array.from({ length: ROWS }, (_, row) => (
          <tr key={row}>
            <th scope="row">{first + row}</th>
            <td />
            <td />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One game's moves, its count and its result. What is not given is left to be written in. */
export function ScoreSheet({ event, round, board, white, black }: Props): JSX.Element {
  return (
    <article class="leaf score-sheet">
      <div class="blanks event">
        <Blank label={text('event')}>{event}</Blank>
        <Blank label={text('date')} />
        <Blank label={text('round')}>{round}</Blank>
        <Blank label={text('board')}>{board}</Blank>
      </div>
      <div class="blanks">
        <Blank label={t('color.white')}>{white}</Blank>
        <Blank label={t('color.black')}>{black}</Blank>
      </div>
      <div class="move-tables">
        {[0, 1, 2].map((column) => (
          <Moves key={column} first={column * ROWS + 1} />
        ))}
      </div>
      <div class="blanks">
        <Blank label={text('count.from')} />
        <Blank label={text('count.limit')} />
        <p class="results">
          <span>1 : 0</span>
          <span>½ : ½</span>
          <span>0 : 1</span>
        </p>
      </div>
      <div class="blanks">
        <Blank label={text('signed.white')} />
        <Blank label={text('signed.black')} />
      </div>
    </article>
  );
}
