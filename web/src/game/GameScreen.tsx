import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { PlayableBoard } from '../board/PlayableBoard';
import { t } from '../i18n';
import { variantName } from '../i18n/words';
import { paths } from '../route';
import { opposite } from '../rules';
import { settings } from '../settings/settings';
import { games, lastFork, unreadable } from '../storage/games';
import { Unopened, type Failure } from '../storage/Unopened';
import { Icon, IconButton } from '../ui/Icon';
import { Actions } from './Actions';
import { ComputerPlayer } from './computer';
import './game.css';
import { GameSheets } from './GameSheets';
import { listenToKeys } from './keys';
import { MoveList } from './MoveList';
import { PlayerPanel } from './PlayerPanel';
import { reactToPlay } from './reactions';
import { Session } from './session';
import { Situation } from './Situation';
import { announcement, statusLine } from './status';

const NOTICE_TIME = 6000;

function open(id: string): Session | Failure {
  const saved = games.peek().get(id);
  try {
    return saved ? new Session(saved) : (unreadable.peek().get(id) ?? 'missing');
  } catch (error) {
    console.error(error);
    return 'damaged';
  }
}

export function GameScreen({ id }: { id: string }): JSX.Element {
  // A slow database may bring the game after the screen has opened.
  return <Opening key={`${id} ${String(games.value.has(id))}`} id={id} />;
}

function Opening({ id }: { id: string }): JSX.Element {
  const [session] = useState(() => open(id));
  return typeof session === 'string' ? <Unopened why={session} /> : <Game session={session} id={id} />;
}

function Game({ session, id }: { session: Session; id: string }): JSX.Element {
  const [computer] = useState(() => new ComputerPlayer(session));
  const typed = useSignal('');
  useLayoutEffect(() => {
    const stops = [reactToPlay(session), computer.start(), session.clock.start(), listenToKeys(session, typed)];
    return () => stops.forEach((stop) => stop());
  }, [session, computer, typed]);
  useSignalEffect(() => {
    const timer = session.notice.value && setTimeout(() => (session.notice.value = undefined), NOTICE_TIME);
    return () => clearTimeout(timer);
  });
  useSignalEffect(() => {
    const fork = lastFork.value;
    if (fork?.from === id) location.replace(paths.game(fork.to));
    if (fork?.to !== id) return;
    session.say(t('storage.forked'));
    lastFork.value = undefined;
  });

  const { player, record } = session.saved.value;
  const [{ turns }, ply, pending, hint] = [
    session.game.value,
    session.shownPly.value,
    session.pending.value,
    session.hint.value,
  ];
  const near = session.isFlipped.value ? opposite(player) : player;
  const isFaceToFace = settings.value.faceToFace && !session.computerSide.value;
  const isLive = session.lookingAt.value === undefined;
  const { check, outcome } = session.position.value;
  return (
    <main class="game">
      <header>
        <a class="icon-button" href={paths.start} aria-label={t('common.back')}>
          <Icon name="back" />
        </a>
        <div class="grow">
          <h1 class={check && !outcome && isLive ? 'in-check' : ''}>
            {isLive || outcome ? statusLine(session) : t('status.looking')}
          </h1>
          <small>{variantName(record.variant)}</small>
        </div>
        <IconButton icon="more" label={t('game.menu')} onClick={() => (session.sheet.value = 'menu')} />
      </header>
      <PlayerPanel session={session} color={opposite(near)} place="far" isTurned={isFaceToFace} />
      <PlayableBoard
        family={session.family}
        position={session.shown.value}
        orientation={near}
        turned={isFaceToFace ? opposite(near) : undefined}
        mover={isLive && !pending ? session.actor.value : undefined}
        lastMove={pending ?? turns[ply - 1]?.move}
        arrows={hint && isLive && !pending ? [hint.uci] : []}
        onTry={(from, to) => session.tryOnBoard(from + to)}
      />
      <PlayerPanel session={session} color={near} place="near" />
      <Situation session={session} computer={computer} />
      <div class="notice" role="status">
        {session.notice.value && <p>{session.notice.value.text}</p>}
      </div>
      <MoveList
        family={session.family}
        turns={turns}
        firstNumber={session.firstNumber}
        ply={ply}
        onStep={(ply) => session.lookAt(ply)}
      />
      <Actions session={session} computer={computer} />
      <p class="unseen" role="log">
        {announcement(session)}
      </p>
      <GameSheets session={session} computer={computer} typed={typed} />
    </main>
  );
}
