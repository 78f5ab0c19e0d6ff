import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isRulingUnsent } from '../../../data/live/rulings';
import type { LiveBoard } from '../../../data/tournaments/saved';
import { server } from '../../../platform/api/request';
import { Alert } from '../../../ui/Alert';
import { failureText } from '../../../ui/failure';
import { t } from '../../../ui/i18n';
import { Icon } from '../../../ui/Icon';
import { paths } from '../../../ui/route';
import { joined, text } from '../text';
import { nameOf, type PlacedGame, type Section } from '../views';
import { awaitedBoard, liveBoardOf, realResult } from './boards';
import { OpenSheet } from './OpenSheet';
import { failures, liveGames, noteEnds } from './polling';

interface Props {
  section: Section;
  games: PlacedGame[];
}

/** The ways to open the latest round's games as live games, and to their codes. */
export function LivePanel({ section, games }: Props): JSX.Element | null {
  const [isOpening, setOpening] = useState(false);
  const awaited = games.flatMap((game) => awaitedBoard(section, game) ?? []);
  const unopened = games.filter((game) => !game.outcome && !awaitedBoard(section, game));
  const mayOpen = unopened.length > 0 && server.value.presence !== 'absent';
  if (!mayOpen && awaited.length === 0) return null;

  const failure = awaited.map(({ event }) => failures.value[event]).find(Boolean);
  const lost = awaited.filter(({ event }) => failures.value[event]?.code === 'not-found').map(({ id }) => id);
  return (
    <div class="stack unprinted">
      <Alert>
        {failure && (lost.length > 0 ? text('live.lost') : `${failureText(failure)} ${text('live.later')}`)}
      </Alert>
      <div class="buttons wrapping">
        {lost.length > 0 && (
          <button class="button" onClick={() => noteEnds(section.saved.id, lost)}>
            {text('live.forget')}
          </button>
        )}
        {awaited.length > 0 && (
          <a class="button" href={paths.tournament(section.saved.id, section.index, 'slips')}>
            <Icon name="key" />
            {text('slips')}
          </a>
        )}
        {mayOpen && (
          <button class="button" onClick={() => setOpening(true)}>
            <Icon name="devices" />
            {text('live.open')}
          </button>
        )}
      </div>
      {isOpening && <OpenSheet section={section} games={unopened} onClose={() => setOpening(false)} />}
    </div>
  );
}

/** Says so while games that the teacher has ended go on, because the server has not been reached. */
export function UnsentRulings({ section: { saved } }: { section: Section }): JSX.Element {
  const isStuck = ({ id, event, ended }: LiveBoard): boolean =>
    !ended && failures.value[event] !== undefined && isRulingUnsent(id);
  return <Alert>{saved.live.some(isStuck) && text('live.unsent')}</Alert>;
}

function progressText(section: Section, live: LiveBoard): string {
  const game = liveGames.value.get(live.id);
  const away = (['white', 'black'] as const).filter((color) => !game?.players[color]?.here);
  if (!game || away.length === 2) return text('live.nobody');
  const moves = Math.ceil(game.actions.filter((action) => !action.startsWith('count')).length / 2);
  return away[0] ? text('live.away', { name: nameOf(section, live[away[0]]) }) : t('common.moves', { moves });
}

/** How a game stands on the server, under its row. */
export function LiveLine({ section, game }: { section: Section; game: PlacedGame }): JSX.Element | null {
  const live = liveBoardOf(section, game);
  if (!live) return null;
  const real = realResult(section.saved, live);
  const unfinished = live.ended ? text('live.calledOff') : progressText(section, live);
  const differs = real !== undefined && real !== game.outcome;
  return (
    <tr class="aside unprinted">
      <td />
      <td colSpan={4}>
        <a class={differs ? 'differs' : undefined} href={paths.live(live.id)}>
          <span class="grow">
            {joined(
              text('live'),
              real ? text(`outcome.${real}`) : !game.outcome && unfinished,
              differs && text('real.flag'),
            )}
          </span>
          <span class="link">{text('live.watch')}</span>
        </a>
      </td>
    </tr>
  );
}
