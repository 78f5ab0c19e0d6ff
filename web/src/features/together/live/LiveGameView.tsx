import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { Count } from '../../../chess/frame/Count';
import { GameFrame } from '../../../chess/frame/GameFrame';
import { focusMain } from '../../../ui/focus';
import { StorageWarning } from '../../../ui/StorageWarning';
import { Banner } from './Banner';
import './live.css';
import { LiveActions } from './LiveActions';
import { LiveSheets } from './LiveSheets';
import { reactToLive } from './reactions';
import type { LiveTable } from './table';
import { termsText, text } from './text';

interface Props {
  table: LiveTable;
  back: string;
  subtitle?: string;
  isUpright?: boolean;
  /** One more button in the bottom row. */
  action?: ComponentChildren;
}

export function LiveGameView({ table, back, subtitle, isUpright, action }: Props): JSX.Element {
  useLayoutEffect(() => reactToLive(table), [table]);
  useEffect(focusMain, []);
  const [live, side, said] = [table.live.value, table.ownSide.value, table.saying.value];
  const { outcome } = table.shown.value;
  const role = live.event ? text('board', { board: live.event.board }) : !side && text('watching');
  const situation = (
    <div class="situation">
      {outcome && !table.pending.value ? <p class="ending">{table.ending(outcome)}</p> : <Count table={table} />}
      <Banner table={table} />
      {outcome && side && <StorageWarning />}
      <p class="unseen" role="status">
        {said && `${table.person(said.by).name}: ${text(`phrase.${said.phrase}`)}`}
      </p>
    </div>
  );
  return (
    <GameFrame
      {...{ table, back, isUpright, situation }}
      subtitle={subtitle ?? [role, termsText(live)].filter(Boolean).join(' · ')}
      side={side ?? live.event?.host ?? 'white'}
      premoving={table.premoving}
    >
      <LiveActions table={table}>{action}</LiveActions>
      <LiveSheets table={table} />
    </GameFrame>
  );
}
