import { useComputed, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { GameFrame } from '../../../chess/frame/GameFrame';
import { variantName } from '../../../chess/notation/words';
import { games, gamesOf } from '../../../data/games/store';
import { settings } from '../../../data/settings';
import { t } from '../../../ui/i18n';
import { paths, replaceScreen } from '../../../ui/route';
import { Unopened, type Failure } from '../../../ui/Unopened';
import { useKept } from '../../../ui/useKept';
import { Actions } from './Actions';
import { ComputerPlayer } from './computer';
import { LocalController } from './controller';
import { GameSheets } from './GameSheets';
import { Situation } from './Situation';
import { person } from './person';

function open(id: string): LocalController | Failure {
  const saved = games.peek().get(id);
  try {
    return saved ? new LocalController(saved) : (gamesOf().unreadable.peek().get(id) ?? 'missing');
  } catch (error) {
    console.error(error);
    return 'damaged';
  }
}

export function GameScreen({ id }: { id: string }): JSX.Element {
  return <Opening key={id} id={id} />;
}

function Opening({ id }: { id: string }): JSX.Element {
  // A slow database may bring the game after the screen has opened.
  const isHere = useComputed(() => games.value.has(id)).value;
  const game = useKept(`game ${id} ${String(isHere)}`, () => open(id));
  return typeof game === 'string' ? <Unopened why={game} /> : <Game game={game} id={id} />;
}

function Game({ game, id }: { game: LocalController; id: string }): JSX.Element {
  const computer = useMemo(() => new ComputerPlayer(game), [game]);
  useLayoutEffect(() => {
    const stops = [
      computer.start(),
      game.clock.start(),
      game.guard.start(),
      () => (game.state.pending.value = undefined),
    ];
    return () => stops.forEach((stop) => stop());
  }, [game, computer]);
  useSignalEffect(() => {
    const fork = gamesOf().lastFork.value;
    if (fork?.from === id) replaceScreen(paths.game(fork.to));
    if (fork?.to !== id) return;
    game.say(t('storage.forked'));
    gamesOf().lastFork.value = undefined;
  });

  const { player, record, opponent } = game.saved.value;
  return (
    <GameFrame
      game={game}
      back={opponent.kind === 'live' ? paths.games : paths.start}
      subtitle={variantName(record.variant)}
      person={(color) => person(game.saved.value, color)}
      side={player}
      isFaceToFace={settings.value.faceToFace && opponent.kind === 'friend'}
      mayCoach={!game.isRanked}
      situation={<Situation game={game} computer={computer} />}
    >
      <Actions game={game} computer={computer} />
      <GameSheets game={game} computer={computer} />
    </GameFrame>
  );
}
