import { useSignal, useSignalEffect } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { settings } from '../../data/settings';
import { opposite } from '../../platform/rules';
import type { Color } from '../../platform/rules/types';
import { t } from '../../ui/i18n';
import { IconButton } from '../../ui/Icon';
import { Question } from '../../ui/Question';
import { Sheet } from '../../ui/Sheet';
import { TitleBar } from '../../ui/TitleBar';
import type { Premoving } from '../board/ground';
import { PlayableBoard } from '../board/PlayableBoard';
import { tryingMoves } from '../board/trying';
import { MoveList } from '../notation/MoveList';
import { TypeMove } from '../notation/TypeMove';
import './game.css';
import { listenToKeys } from './keys';
import { PlayerPanel } from './PlayerPanel';
import { reactToPlay } from './reactions';
import { announcement } from './status';
import type { Table } from './table';

const NOTICE_TIME = 6000;

interface Props {
  table: Table;
  /** The address of the screen above this one. */
  back: string;
  subtitle: string;
  /** The side at the bottom, until the board is flipped. */
  side: Color;
  isFaceToFace?: boolean;
  mayCoach?: boolean;
  /** Keeps the phone's layout on a wide screen, for when something else stands beside it. */
  isUpright?: boolean;
  premoving?: Premoving;
  situation: ComponentChildren;
  /** The actions, and the sheets but those for a typed move and a bare king. */
  children: ComponentChildren;
}

/** What every game's screen has: the status, the players, the board and the moves, with their keys and sounds. */
export function GameFrame(props: Props): JSX.Element {
  const { table, back, subtitle, side, isFaceToFace, mayCoach, isUpright, premoving, situation, children } = props;
  const typed = useSignal('');
  useLayoutEffect(() => {
    const stops = [reactToPlay(table), listenToKeys(table, typed)];
    return () => stops.forEach((stop) => stop());
  }, [table, typed]);
  useSignalEffect(() => {
    const timer = table.notice.value && setTimeout(() => (table.notice.value = undefined), NOTICE_TIME);
    return () => clearTimeout(timer);
  });

  const [{ turns }, ply, pending, hint] = [
    table.game.value,
    table.shownPly.value,
    table.pending.value,
    table.hint.value,
  ];
  const near = table.isFlipped.value ? opposite(side) : side;
  const isLatest = table.lookingAt.value === undefined;
  const isOpen = isLatest && !pending;
  const { check, outcome } = table.position.value;
  const status = isLatest || outcome ? table.statusLine() : t('status.looking');
  return (
    <main class={isUpright ? 'game upright' : 'game'}>
      <TitleBar
        title={<span class={check && !outcome && isLatest ? 'in-check' : ''}>{status}</span>}
        subtitle={subtitle}
        back={back}
        corner={<IconButton icon="more" label={t('game.menu')} onClick={() => (table.sheet.value = 'menu')} />}
      />
      <PlayerPanel table={table} color={opposite(near)} place="far" isTurned={isFaceToFace} />
      <PlayableBoard
        family={table.family}
        position={table.shown.value}
        orientation={near}
        turned={isFaceToFace ? opposite(near) : undefined}
        mover={isOpen ? (premoving ? side : table.actor.value) : undefined}
        premoving={isOpen ? premoving : undefined}
        lastMove={pending ?? turns[ply - 1]?.move}
        arrows={hint && isOpen ? [hint.uci] : []}
        onTry={tryingMoves(
          table.record.value,
          (move) => table.propose(move, settings.value.confirmMove),
          (why) => table.say(why),
        )}
      />
      <PlayerPanel table={table} color={near} place="near" mayCoach={mayCoach} />
      <div class="notice" role="status">
        {table.notice.value && <p>{table.notice.value.text}</p>}
      </div>
      {situation}
      <MoveList
        family={table.family}
        turns={turns}
        firstNumber={table.firstNumber.value}
        ply={ply}
        onStep={(ply) => table.lookAt(ply)}
      />
      {children}
      <p class="unseen" role="log">
        {announcement(table)}
      </p>
      {table.sheet.value === 'type' && (
        <Sheet title={t('game.typeMove')} onClose={table.closeSheet}>
          <TypeMove
            record={table.record.value}
            text={typed}
            mustWait={!table.actor.value}
            onMove={(move) => table.propose(move, false)}
          />
        </Sheet>
      )}
      {table.sheet.value === 'bare' && pending && (
        <Question
          title={t('ask.bare.title')}
          text={t('ask.bare.text')}
          answers={[[t('ask.bare.capture'), () => table.act(pending.uci)]]}
          close={table.closeSheet}
        />
      )}
    </main>
  );
}
