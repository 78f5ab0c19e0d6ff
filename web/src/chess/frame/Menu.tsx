import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../ui/i18n';
import { closeAnd } from '../../ui/Question';
import { RowButton } from '../../ui/RowButton';
import { Sheet } from '../../ui/Sheet';
import { HelpSwitch } from '../options/HelpSwitch';
import { PieceChoice } from '../options/PieceChoice';
import { SettingSwitch } from '../options/SettingSwitch';
import type { GameController } from './controller';

interface Props {
  game: GameController;
  /** The rows of this kind of game. */
  children: ComponentChildren;
}

export function Menu({ game, children }: Props): JSX.Element {
  const { sheet, closeSheet } = game;
  return (
    <Sheet title={t('game.menu')} onClose={closeSheet}>
      <div class="rows card">
        <RowButton icon="flip" label={t('game.flip')} onClick={closeAnd(closeSheet, () => game.flip())} />
        {game.takesMoves && (
          <RowButton icon="keyboard" label={t('game.typeMove')} onClick={() => (sheet.value = 'type')} />
        )}
        {children}
        <SettingSwitch name="sound" />
        <SettingSwitch name="confirmMove" />
        {game.takesMoves && <HelpSwitch />}
      </div>
      <PieceChoice family={game.state.family} />
    </Sheet>
  );
}
