import type { JSX } from 'preact';
import { t, type MessageKey } from '../../ui/i18n';
import { CountBar } from '../board/CountBar';
import { refocusBoard } from '../board/focus';
import type { Table } from './table';

/** The count that runs or may be started, with the buttons of the side to move. */
export function Count({ table }: { table: Table }): JSX.Element | null {
  const { count } = table.shown.value;
  const { canStartCount, canStopCount, drawOffered } = table.position.value;
  const mayAct = table.actor.value && table.lookingAt.value === undefined && !table.pending.value;
  const button = (label: MessageKey, onClick: (event: MouseEvent) => unknown): JSX.Element => (
    <button class="button" onClick={onClick}>
      {t(label)}
    </button>
  );
  const act = (action: string) => (event: MouseEvent) => {
    table.act(action);
    refocusBoard(event);
  };
  if (count) {
    return (
      <CountBar count={count}>
        {mayAct && canStopCount && button('count.stop', act('count-stop'))}
        {mayAct && drawOffered && button('count.acceptDraw', () => (table.sheet.value = 'draw'))}
      </CountBar>
    );
  }
  return mayAct && canStartCount ? (
    <section class="count" aria-label={t('count.label')}>
      <span class="grow">{t('count.open')}</span>
      {button('count.start', act('count-start'))}
    </section>
  ) : null;
}
