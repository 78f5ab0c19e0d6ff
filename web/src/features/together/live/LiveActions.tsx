import type { ComponentChildren, JSX } from 'preact';
import { action, ActionRow } from '../../../chess/frame/ActionRow';
import { isOver } from '../../../data/live/saving';
import { t } from '../../../ui/i18n';
import { paths } from '../../../ui/route';
import { analyse, mayRematch, rematch, review } from './onward';
import type { LiveTable } from './table';
import { text } from './text';

type Buttons = (JSX.Element | false | undefined)[];

function talk({ sheet, isHost }: LiveTable): JSX.Element | false {
  return !isHost.value && action('note', text('say'), true, () => (sheet.value = 'phrases'));
}

function playing(table: LiveTable): Buttons {
  const [{ event, offer, status }, side, { sheet }] = [table.live.value, table.ownSide.value, table];
  const mayOffer = table.takesMoves && offer?.by !== side;
  const hasMoved = table.game.value.turns.some(({ move }) => move.piece.color === side);
  const takeBack = (): void => table.answer('offer', 'take-back');
  const mayCallOff = !table.hasBegun.value && (!event || table.isHost.value);
  return [
    (!event || event.host) && action('undo', t('game.takeBack'), mayOffer && hasMoved, takeBack),
    action('equal', t('game.draw'), mayOffer, () => (sheet.value = 'draw')),
    mayCallOff
      ? action('close', text('callOff'), true, () => (sheet.value = 'callOff'))
      : action('flag', t('game.resign'), status === 'playing', () => (sheet.value = 'resign')),
    talk(table),
  ];
}

function finished(table: LiveTable): Buttons {
  const { status, event } = table.live.value;
  return [
    status === 'ended' && action('chart', t('game.review'), true, () => review(table)),
    status === 'ended' && !event && action('again', t('game.rematch'), mayRematch(table), () => rematch(table)),
    !table.isHost.value && action('plus', t('game.new'), true, () => location.assign(paths.together)),
    status === 'ended' && talk(table),
  ];
}

function watching(table: LiveTable): Buttons {
  const [{ status, rematch: next }, { isFlipped }] = [table.live.value, table];
  return [
    action('flip', t('game.flip'), true, () => (isFlipped.value = !isFlipped.value)),
    status === 'ended' && action('lens', t('game.analyse'), true, () => analyse(table)),
    next !== undefined && action('again', t('game.rematch'), true, () => rematch(table)),
  ];
}

export function LiveActions({ table, children }: { table: LiveTable; children: ComponentChildren }): JSX.Element {
  const buttons = !table.ownSide.value ? watching : isOver(table.live.value) ? finished : playing;
  return (
    <ActionRow table={table}>
      {buttons(table)}
      {children}
    </ActionRow>
  );
}
