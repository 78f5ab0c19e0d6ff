import type { JSX } from 'preact';
import { PieceImage } from '../board/PieceImage';
import { isForCoach } from '../endgames/reach';
import { t } from '../i18n';
import { stepName } from '../i18n/words';
import { opposite, shapeOf, shapes } from '../rules';
import type { Color } from '../rules/types';
import { settings } from '../settings/settings';
import { lazy } from '../ui/lazy';
import { clockText } from './clock';
import type { Session } from './session';

const Coach = lazy(async () => (await import('../endgames/Coach')).Coach);

const LOW_TIME = 20_000;

interface Props {
  session: Session;
  color: Color;
}

function ClockFace({ session, color }: Props): JSX.Element | null {
  const left = session.clock.left(color);
  if (left === undefined) return null;
  const classes = ['clock', session.clock.running.value === color ? 'running' : '', left < LOW_TIME ? 'low' : ''];
  return (
    <span class={classes.join(' ')} role="timer" aria-label={t('game.clock', { color: t(`color.${color}`) })}>
      {clockText(left)}
    </span>
  );
}

function Captured({ session, color }: Props): JSX.Element | null {
  const taken = session.game.value.turns
    .slice(0, session.shownPly.value)
    .flatMap(({ move }) => (move.captured && move.piece.color === color ? [shapeOf(move.captured)] : []))
    .sort((a, b) => shapes.indexOf(a) - shapes.indexOf(b));
  const names = taken.map((shape) => t(`role.${shape}`)).join(', ');
  return taken.length === 0 ? null : (
    <span class="captured" role="img" aria-label={t('game.captured', { pieces: names })}>
      {taken.map((shape, index) => (
        <span key={index} class={taken[index + 1] === shape ? 'stacked' : ''}>
          <PieceImage family={session.family} color={opposite(color)} shape={shape} size={24} />
        </span>
      ))}
    </span>
  );
}

/** One player's side of the table. Turned round, it also tells that player what the status line tells the other. */
export function PlayerPanel({
  session,
  color,
  place,
  isTurned,
}: Props & { place: 'far' | 'near'; isTurned?: boolean }): JSX.Element {
  const { opponent } = session.saved.value;
  const { turn, check, outcome, count } = session.shown.value;
  const isToMove = turn === color && !outcome;
  const isComputer = color === session.computerSide.value;
  const name = opponent.kind === 'friend' ? t(`color.${color}`) : isComputer ? stepName(opponent.step) : t('game.you');
  const note =
    isTurned && isToMove
      ? t(check ? 'status.check' : 'status.yourTurn')
      : isComputer && !session.isRanked && t('game.unranked');
  const [{ variant }, position] = [session.record.value, session.shown.value];
  const isCoaching = place === 'near' && settings.value.coach && !session.isRanked && isForCoach(variant, position);
  const person = (
    <>
      <strong class="name">
        {name}
        {note && <small>{note}</small>}
      </strong>
      <Captured session={session} color={color} />
      <span class="grow" />
    </>
  );
  return (
    <section
      class={`player ${place} ${isToMove ? 'to-move' : ''} ${isTurned ? 'turned' : ''}`}
      aria-label={t(`color.${color}`)}
    >
      <span class="token">
        <PieceImage family={session.family} color={color} shape="king" size={30} />
      </span>
      {isCoaching ? (
        <Coach variant={variant} position={position}>
          {person}
        </Coach>
      ) : (
        person
      )}
      {isTurned && count && (
        <span class="tally">{t('count.progress', { number: count.number, limit: count.lastNumber })}</span>
      )}
      <ClockFace session={session} color={color} />
    </section>
  );
}
