import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { Count } from '../../../chess/frame/Count';
import { GameFrame } from '../../../chess/frame/GameFrame';
import { ending } from '../../../chess/frame/wording';
import { focusMain } from '../../../ui/focus';
import { StorageWarning } from '../../../ui/StorageWarning';
import { Banner } from './Banner';
import type { LiveController } from './controller';
import './live.css';
import { LiveActions } from './LiveActions';
import { LiveSheets } from './LiveSheets';
import { reactToLive } from './reactions';
import { termsText, text } from './text';
import { person, rulingText } from './wording';

interface Props {
  game: LiveController;
  back: string;
  subtitle?: string;
  isUpright?: boolean;
  /** One more button in the bottom row. */
  action?: ComponentChildren;
}

export function LiveGameView({ game, back, subtitle, isUpright, action }: Props): JSX.Element {
  useLayoutEffect(() => reactToLive(game), [game]);
  useEffect(focusMain, []);
  const [live, side, said] = [game.live.value, game.ownSide.value, game.saying.value];
  const { outcome } = game.state.shown.value;
  const board = live.event && (live.event.arena ? text('arena') : text('board', { board: live.event.board }));
  const role = board ?? (!side && text('watching'));
  const howItEnded = rulingText(game) ?? (outcome && !game.state.pending.value && ending(game, outcome));
  const situation = (
    <div class="situation">
      {howItEnded ? <p class="ending">{howItEnded}</p> : <Count game={game} />}
      <Banner game={game} />
      {outcome && side && <StorageWarning />}
      <p class="unseen" role="status">
        {said && `${person(game, said.by).name}: ${text(`phrase.${said.phrase}`)}`}
      </p>
    </div>
  );
  return (
    <GameFrame
      {...{ game, back, isUpright, situation }}
      subtitle={subtitle ?? [role, termsText(live)].filter(Boolean).join(' · ')}
      status={live.status === 'open' || live.status === 'called-off' ? text(`status.${live.status}`) : undefined}
      person={(color) => person(game, color)}
      side={side ?? live.event?.host ?? 'white'}
      premoving={game.premoving}
    >
      <LiveActions game={game}>{action}</LiveActions>
      <LiveSheets game={game} />
    </GameFrame>
  );
}
