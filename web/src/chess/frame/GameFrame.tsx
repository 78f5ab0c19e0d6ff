import { useSignal, useSignalEffect } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isBeginner } from '../../data/beginner';
import { settings } from '../../data/settings';
import { opposite } from '../../platform/rules';
import type { Color, Piece } from '../../platform/rules/types';
import { t } from '../../ui/i18n';
import { IconButton } from '../../ui/Icon';
import { Sheet } from '../../ui/Sheet';
import { TitleBar } from '../../ui/TitleBar';
import type { Premoving } from '../board/input';
import { PlayableBoard } from '../board/PlayableBoard';
import { tryingMoves } from '../board/trying';
import { MoveList } from '../notation/MoveList';
import { MoveSentence } from '../notation/MoveText';
import { TypeMove } from '../notation/TypeMove';
import { stayAwake } from './awake';
import type { GameController } from './controller';
import './game.css';
import { useGameKeys } from './keys';
import { PieceHelp } from './PieceHelp';
import { PlayerPanel } from './PlayerPanel';
import { reactToPlay } from './reactions';
import { Warning } from './Warning';
import { announcement, statusLine, type Person } from './wording';

const NOTICE_TIME = 6000;

interface Props {
  game: GameController;
  /** The address of the screen above this one. */
  back: string;
  /** Said in place of whose turn it is. */
  status?: string;
  subtitle: string;
  person: (color: Color) => Person;
  /** The side at the bottom, until the board is flipped. */
  side: Color;
  isFaceToFace?: boolean;
  mayCoach?: boolean;
  /** Keeps the phone's layout on a wide screen, for when something else stands beside it. */
  isUpright?: boolean;
  premoving?: Premoving;
  situation: ComponentChildren;
  /** The actions, and the sheets but those for a typed move and a warning. */
  children: ComponentChildren;
}

/** What every game's screen has: the status, the players, the board and the moves, with their keys and sounds. */
export function GameFrame(props: Props): JSX.Element {
  const { game, back, subtitle, person, side, isFaceToFace, mayCoach, isUpright, premoving, situation, children } =
    props;
  const typed = useSignal('');
  const held = useSignal<Piece>();
  useLayoutEffect(() => reactToPlay(game), [game]);
  useGameKeys(game, typed);
  useLayoutEffect(() => stayAwake(game), [game]);
  useSignalEffect(() => {
    const timer = game.notice.value && setTimeout(() => (game.notice.value = undefined), NOTICE_TIME);
    return () => clearTimeout(timer);
  });

  const { state } = game;
  const [turns, ply, pending] = [state.turns.value, state.shownPly.value, state.pending.value];
  const [hint, notice] = [game.hint.value, game.notice.value];
  const { answer, target } = game.warning.value ?? {};
  const near = game.isFlipped.value ? opposite(side) : side;
  const isLatest = state.lookingAt.value === undefined;
  const isOpen = isLatest && !pending;
  const { check, outcome } = state.position.value;
  const status = props.status ?? statusLine(game);
  return (
    <main class={`game ${isUpright ? 'upright' : ''} ${isLatest ? '' : 'looking'}`}>
      <TitleBar
        title={
          <span class={check && !outcome && isLatest ? 'in-check' : ''}>
            {isLatest || outcome ? status : t('status.looking')}
          </span>
        }
        subtitle={subtitle}
        back={back}
        corner={<IconButton icon="more" label={t('game.menu')} onClick={() => (game.sheet.value = 'menu')} />}
      />
      <PlayerPanel game={game} color={opposite(near)} person={person} place="far" isTurned={isFaceToFace} />
      <PlayableBoard
        family={state.family}
        position={state.shown.value}
        orientation={near}
        turned={isFaceToFace ? opposite(near) : undefined}
        mover={isOpen ? (premoving ? side : game.actor.value) : undefined}
        premoving={isOpen ? premoving : undefined}
        lastMove={pending ?? turns[ply - 1]?.move}
        arrows={hint && isOpen ? [hint.uci] : []}
        badArrows={answer ? [answer] : []}
        marks={target && new Map([[target, 'endangered']])}
        onHold={(piece) => (held.value = piece)}
        onForeign={({ color }) =>
          isBeginner.value &&
          game.say(t('refusal.foreign', { color: t(`color.${color}`), mover: t(`color.${opposite(color)}`) }))
        }
        onTry={tryingMoves(
          state.record.value,
          (move) => game.propose(move, settings.value.confirmMove),
          (why) => game.say(why),
        )}
      />
      <PlayerPanel game={game} color={near} person={person} place="near" mayCoach={mayCoach} />
      <div class="notice" role="status">
        {notice && (
          <p>
            {'text' in notice ? (
              notice.text
            ) : (
              <MoveSentence say={(move) => t('game.hintIs', { move })} move={notice.hint} family={state.family} />
            )}
          </p>
        )}
      </div>
      {situation}
      <PieceHelp game={game} held={held} />
      <MoveList
        family={state.family}
        turns={turns}
        firstNumber={state.firstNumber.value}
        ply={ply}
        onStep={(ply) => state.lookAt(ply)}
      />
      {children}
      <p class="unseen" role="log">
        {announcement(game, status)}
      </p>
      {game.sheet.value === 'type' && (
        <Sheet title={t('game.typeMove')} onClose={game.closeSheet}>
          <TypeMove
            record={state.record.value}
            text={typed}
            mustWait={!game.actor.value}
            onMove={(move) => game.propose(move, false)}
          />
        </Sheet>
      )}
      <Warning game={game} />
    </main>
  );
}
