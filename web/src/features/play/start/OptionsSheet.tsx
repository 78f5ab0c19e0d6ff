import type { JSX } from 'preact';
import { ComputerOptions } from '../../../chess/options/ComputerOptions';
import { FamilyChoice } from '../../../chess/options/FamilyChoice';
import { FriendOptions } from '../../../chess/options/FriendOptions';
import { startGame } from '../../../chess/options/newGame';
import { OddsChoice } from '../../../chess/options/OddsChoice';
import { OpponentChoice } from '../../../chess/options/OpponentChoice';
import { RulesChoice } from '../../../chess/options/RulesChoice';
import { choices } from '../../../data/choices';
import { t } from '../../../ui/i18n';
import { Sheet } from '../../../ui/Sheet';

interface Props {
  /** Whether the opponent is already known to be a friend. */
  isForFriend: boolean;
  onClose: () => void;
}

/** Every choice for a new game. Each is remembered at once, and holds for the games that start with one tap too. */
export function OptionsSheet({ isForFriend, onClose }: Props): JSX.Element {
  const opponent = isForFriend ? 'friend' : choices.value.opponent;
  return (
    <Sheet title={t(isForFriend ? 'games.friend' : 'game.new')} look="new-game" onClose={onClose}>
      <FamilyChoice />
      <RulesChoice />
      {!isForFriend && <OpponentChoice />}
      {opponent === 'computer' ? (
        <ComputerOptions />
      ) : (
        <FriendOptions>
          <OddsChoice />
        </FriendOptions>
      )}
      <button class="button primary play" onClick={() => startGame({ ...choices.value, opponent })}>
        {t('start.play')}
      </button>
    </Sheet>
  );
}
