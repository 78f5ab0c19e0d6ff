import type { JSX } from 'preact';
import type { Outcome } from '../../../platform/wasm/events';
import { t } from '../../../ui/i18n';
import { IconButton } from '../../../ui/Icon';
import { show } from '../changes';
import { LiveLine } from '../live/LivePanel';
import { PlayerName } from '../PlayerName';
import { joined, marks, resultText, text } from '../text';
import { isForThirdPlace, nameOf, type PlacedGame, type Section } from '../views';
import { toggleResult } from './entries';

interface Props {
  section: Section;
  onOpen: (game: PlacedGame) => void;
}

function GameRows({ section, placed, onOpen }: Props & { placed: PlacedGame }): JSX.Element {
  const { game, number, outcome } = placed;
  const aside = joined(
    isForThirdPlace(section, placed) && text('thirdPlace'),
    game > 0 && joined(text('tieBreak', { number: game }), section.settings.makpong && t('rules.makpong')),
  );
  const toggle = (tapped: Outcome): void => show(toggleResult(section, placed, tapped));
  const side = (color: 'white' | 'black', mark: string | undefined): JSX.Element => (
    <td class={color}>
      <button
        aria-label={text('wins', { name: nameOf(section, placed[color]) })}
        aria-pressed={outcome?.startsWith(color) ?? false}
        onClick={() => toggle(color)}
      >
        <PlayerName section={section} player={placed[color]} />
        <b class="unprinted">{outcome !== 'draw' && mark}</b>
      </button>
    </td>
  );
  return (
    <tbody>
      {aside && (
        <tr class="aside">
          <td />
          <td colSpan={4}>{aside}</td>
        </tr>
      )}
      <tr>
        <th scope="row">{number}</th>
        {side('white', outcome && marks[outcome][0])}
        <td class="middle">
          <button
            class="unprinted"
            aria-label={text('outcome.draw')}
            aria-pressed={outcome === 'draw'}
            onClick={() => toggle('draw')}
          >
            ½
          </button>
          <span class="printed">{resultText(outcome) || ':'}</span>
        </td>
        {side('black', outcome && marks[outcome][1])}
        <td class="unprinted">
          <IconButton icon="dots" label={text('board', { number })} onClick={() => onOpen(placed)} />
        </td>
      </tr>
      <LiveLine section={section} game={placed} />
    </tbody>
  );
}

/** A round's games. One tap, on the winner or between the two, enters a result, and another clears it. */
export function Games({ games, ...props }: Props & { games: PlacedGame[] }): JSX.Element {
  return (
    <table class="sheet-table pairings">
      <thead>
        <tr>
          <th aria-label={text('column.board')}>#</th>
          <th>{t('color.white')}</th>
          <th class="middle">
            <span class="unprinted">{text('outcome.draw')}</span>
            <span class="printed">{text('column.result')}</span>
          </th>
          <th>{t('color.black')}</th>
          <td class="unprinted" />
        </tr>
      </thead>
      {games.map((placed) => (
        <GameRows key={`${placed.board} ${placed.game}`} placed={placed} {...props} />
      ))}
    </table>
  );
}
