import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../ui/i18n';
import { closeAnd } from '../../ui/Question';
import { RowButton } from '../../ui/RowButton';
import { Sheet } from '../../ui/Sheet';
import { PieceChoice } from '../options/PieceChoice';
import { SettingSwitch } from '../options/SettingSwitch';
import type { Table } from './table';

interface Props {
  table: Table;
  /** The rows of this kind of game. */
  children: ComponentChildren;
}

export function Menu({ table, children }: Props): JSX.Element {
  const { isFlipped, sheet, closeSheet } = table;
  return (
    <Sheet title={t('game.menu')} onClose={closeSheet}>
      <div class="rows card">
        <RowButton
          icon="flip"
          label={t('game.flip')}
          onClick={closeAnd(closeSheet, () => (isFlipped.value = !isFlipped.value))}
        />
        {table.takesMoves && (
          <RowButton icon="keyboard" label={t('game.typeMove')} onClick={() => (sheet.value = 'type')} />
        )}
        {children}
        <SettingSwitch name="sound" />
        <SettingSwitch name="confirmMove" />
      </div>
      <PieceChoice family={table.family} />
    </Sheet>
  );
}
