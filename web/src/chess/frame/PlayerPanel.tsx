import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { settings } from '../../data/settings';
import { opposite, shapeOf, shapes } from '../../platform/rules';
import type { Color } from '../../platform/rules/types';
import { t } from '../../ui/i18n';
import { lazy } from '../../ui/lazy';
import { isForCoach } from '../coach/reach';
import { PieceImage } from '../pieces/PieceImage';
import { clockText } from './clockText';
import type { GameController } from './controller';
import type { Person } from './wording';

const Coach = lazy(async () => (await import('../coach/Coach')).Coach);

const LOW_TIME = 20_000;

interface Props {
  game: GameController;
  color: Color;
}

function ClockFace({ game, color }: Props): JSX.Element | null {
  // The time changes ten times a second, and its face seldom.
  const face = useComputed(() => {
    const left = game.clock.left(color);
    return left === undefined ? undefined : clockText(left);
  }).value;
  const isLow = useComputed(() => (game.clock.left(color) ?? 0) < LOW_TIME).value;
  if (!face) return null;
  const classes = ['clock', game.clock.running.value === color ? 'running' : '', isLow ? 'low' : ''];
  return (
    <span class={classes.join(' ')} role="timer" aria-label={t('game.clock', { color: t(`color.${color}`) })}>
      {face}
    </span>
  );
}

function Captured({ game, color }: Props): JSX.Element | null {
  const taken = game.state.turns.value
    .slice(0, game.state.shownPly.value)
    .filter(({ move }) => move.captured && move.piece.color === color)
    .flatMap(({ move }) => (move.captured ? shapeOf(move.captured) : []))
    .sort((a, b) => shapes.indexOf(a) - shapes.indexOf(b));
  const names = taken.map((shape) => t(`role.${shape}`)).join(', ');
  return taken.length === 0 ? null : (
    <span class="captured" role="img" aria-label={t('game.captured', { pieces: names })}>
      {taken.map((shape, index) => (
        <span key={index} class={taken[index + 1] === shape ? 'stacked' : ''}>
          <PieceImage family={game.state.family} color={opposite(color)} shape={shape} size={24} />
        </span>
      ))}
    </span>
  );
}

interface PanelProps extends Props {
  person: (color: Color) => Person;
  place: 'far' | 'near';
  isTurned?: boolean;
  mayCoach?: boolean;
}

/** One player's name, captures and clock. Turned round, it also tells that player what the status line tells the other. */
export function PlayerPanel({ game, color, person, place, isTurned, mayCoach }: PanelProps): JSX.Element {
  const { turn, check, outcome, count } = game.state.shown.value;
  const isToMove = turn === color && !outcome;
  const { name, note: ownNote, says, picture } = person(color);
  const note = isTurned && isToMove ? t(check ? 'status.check' : 'status.yourTurn') : ownNote;
  const [{ variant }, position] = [game.state.record.value, game.state.shown.value];
  const isCoaching = mayCoach && settings.value.coach && isForCoach(variant, position);
  const details = (
    <>
      <strong class="name">
        <bdi>{name}</bdi>
        {note && <small>{note}</small>}
      </strong>
      {says ? <q>{says}</q> : <Captured game={game} color={color} />}
      <span class="grow" />
    </>
  );
  return (
    <section
      class={`player ${place} ${isToMove ? 'to-move' : ''} ${isTurned ? 'turned' : ''}`}
      aria-label={t(`color.${color}`)}
    >
      <span class="token">
        {picture ?? <PieceImage family={game.state.family} color={color} shape="king" size={30} />}
      </span>
      {isCoaching ? (
        <Coach variant={variant} position={position}>
          {details}
        </Coach>
      ) : (
        details
      )}
      {isTurned && count && (
        <span class="tally">{t('count.progress', { number: count.number, limit: count.lastNumber })}</span>
      )}
      <ClockFace key={color} game={game} color={color} />
    </section>
  );
}
