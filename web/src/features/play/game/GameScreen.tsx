import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { GameFrame } from '../../../chess/frame/GameFrame';
import { variantName } from '../../../chess/notation/words';
import { games, lastFork, unreadable } from '../../../data/games/store';
import { settings } from '../../../data/settings';
import { t } from '../../../ui/i18n';
import { paths } from '../../../ui/route';
import { Unopened, type Failure } from '../../../ui/Unopened';
import { Actions } from './Actions';
import { ComputerPlayer } from './computer';
import { GameSheets } from './GameSheets';
import { Session } from './session';
import { Situation } from './Situation';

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
  useLayoutEffect(() => {
    const stops = [computer.start(), session.clock.start()];
    return () => stops.forEach((stop) => stop());
  }, [session, computer]);
  useSignalEffect(() => {
    const fork = lastFork.value;
    if (fork?.from === id) location.replace(paths.game(fork.to));
    if (fork?.to !== id) return;
    session.say(t('storage.forked'));
    lastFork.value = undefined;
  });

  const { player, record, opponent } = session.saved.value;
  return (
    <GameFrame
      table={session}
      back={opponent.kind === 'live' ? paths.games : paths.start}
      subtitle={variantName(record.variant)}
      side={player}
      isFaceToFace={settings.value.faceToFace && opponent.kind === 'friend'}
      mayCoach={!session.isRanked}
      situation={<Situation session={session} computer={computer} />}
    >
      <Actions session={session} computer={computer} />
      <GameSheets session={session} computer={computer} />
    </GameFrame>
  );
}
