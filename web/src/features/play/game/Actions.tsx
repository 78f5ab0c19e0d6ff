import type { JSX } from 'preact';
import { action, ActionRow } from '../../../chess/frame/ActionRow';
import { startRematch } from '../../../chess/options/newGame';
import { changeSettings } from '../../../data/settings';
import { t } from '../../../ui/i18n';
import { Icon } from '../../../ui/Icon';
import { paths } from '../../../ui/route';
import type { ComputerPlayer } from './computer';
import type { LocalController } from './controller';

function CoachButton({ game }: { game: LocalController }): JSX.Element {
  const isOn = game.guard.isOn.value;
  const toggle = (): void => {
    changeSettings({ warnings: !isOn });
    game.say(t(isOn ? 'coach.off' : 'coach.on'));
  };
  return (
    <button aria-pressed={isOn} onClick={toggle}>
      <Icon name="shield" />
      {t('coach.name')}
    </button>
  );
}

export function Actions({ game, computer }: { game: LocalController; computer: ComputerPlayer }): JSX.Element {
  const { sheet, saved } = game;

  const isFriendly = !game.computerSide.value;
  const mayAsk = game.actor.value !== undefined && !game.state.pending.value && !computer.isAnswering.value;
  const undo = action(
    'undo',
    t(isFriendly ? 'game.undo' : 'game.takeBack'),
    game.canUndo.value && !game.state.pending.value,
    () => game.offerHelp('takeBack', () => game.undo()),
  );
  const playing = [
    !isFriendly && action('bulb', t('game.hint'), mayAsk, () => game.offerHelp('hint', () => computer.giveHint())),
    !isFriendly && !game.isRanked && <CoachButton key="coach" game={game} />,
    action('equal', t('game.draw'), mayAsk, () => (sheet.value = 'draw')),
    action('flag', t('game.resign'), true, () => (sheet.value = 'resign')),
  ];
  const review = action('chart', t('game.review'), true, () => location.assign(paths.review(saved.value.id)));
  if (saved.value.opponent.kind === 'live') {
    const another = action('plus', t('game.new'), true, () => location.assign(paths.together));
    return <ActionRow game={game}>{[review, another]}</ActionRow>;
  }
  const finished = [
    review,
    action('again', t('game.rematch'), true, () => startRematch(saved.value, saved.value.record.variant)),
    action('plus', t('game.new'), true, () => location.assign(paths.start)),
  ];
  return <ActionRow game={game}>{[undo, ...(game.state.outcome.value ? finished : playing)]}</ActionRow>;
}
