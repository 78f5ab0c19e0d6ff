import type { JSX } from 'preact';
import { printPage } from '../../../platform/deliver';
import { colors, opposite } from '../../../platform/rules';
import { Heading } from '../../../ui/Heading';
import { t } from '../../../ui/i18n';
import { Icon } from '../../../ui/Icon';
import { useSharing } from '../../../ui/invite/address';
import { codeText } from '../../../ui/invite/code';
import { Qr } from '../../../ui/invite/Qr';
import { Unreachable } from '../../../ui/invite/Unreachable';
import { paths } from '../../../ui/route';
import { PlayerName } from '../PlayerName';
import { joined, roundText, text } from '../text';
import { gamesOf, nameOf, type Shown } from '../views';
import { awaitedBoard } from './boards';
import './slips.css';

/** One slip for each pupil who has a live game to play, to be printed and cut out, or scanned from the screen. */
export function Slips({ shown }: { shown: Shown }): JSX.Element {
  const { address, isReachable } = useSharing();
  const seats = shown.sections.flatMap((section) =>
    gamesOf(section, section.rounds.length - 1).flatMap((game) => {
      const live = awaitedBoard(section, game);
      return live ? colors.map((color) => ({ section, game, color, code: live.codes[color] })) : [];
    }),
  );
  return (
    <div class="tournament">
      <div class="stack unprinted">
        <Heading back={paths.tournament(shown.first.saved.id, shown.place)}>{text('slips')}</Heading>
        <small>{text(seats.length > 0 ? 'slips.about' : 'slips.none')}</small>
        {!isReachable && <Unreachable />}
        <button class="button" disabled={seats.length === 0} onClick={printPage}>
          <Icon name="printer" />
          {text('print')}
        </button>
      </div>
      <ul class="slips">
        {seats.map(({ section, game, color, code }) => (
          <li key={code}>
            <div class="grow">
              <PlayerName section={section} player={game[color]} />
              <small>
                {joined(roundText(section, game.round), text('board', { number: game.number }), t(`color.${color}`))}
              </small>
              <small>{text('slips.against', { name: nameOf(section, game[opposite(color)]) })}</small>
              <code>{codeText(code)}</code>
              <small>{address.replace(/\/$/, '')}</small>
            </div>
            <Qr text={address + paths.join(code)} label={text('slips.qr', { name: nameOf(section, game[color]) })} />
          </li>
        ))}
      </ul>
    </div>
  );
}
