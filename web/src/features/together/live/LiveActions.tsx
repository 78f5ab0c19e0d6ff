import type { ComponentChildren, JSX } from 'preact';
import { action, ActionRow } from '../../../chess/frame/ActionRow';
import { isOver } from '../../../data/live/saving';
import { t } from '../../../ui/i18n';
import { replaceScreen } from '../../../ui/route';
import type { LiveController } from './controller';
import { analyse, nextGame, rematch, review } from './navigation';
import { text } from './text';

type Buttons = (JSX.Element | false | undefined)[];

function talk({ sheet, isHost }: LiveController): JSX.Element | false {
  return !isHost.value && action('note', text('say'), true, () => (sheet.value = 'phrases'));
}

function playing(game: LiveController): Buttons {
  const [{ event, status }, { sheet }] = [game.live.value, game];
  const takeBack = (): void => game.answer('offer', 'take-back');
  return [
    (!event || event.host) && action('undo', t('game.takeBack'), game.mayOffer('take-back'), takeBack),
    action('equal', t('game.draw'), game.mayOffer('draw'), () => (sheet.value = 'draw')),
    game.mayCallOff
      ? action('close', text('callOff'), true, () => (sheet.value = 'callOff'))
      : action('flag', t('game.resign'), status === 'playing', () => (sheet.value = 'resign')),
    talk(game),
  ];
}

function finished(game: LiveController): Buttons {
  const { status, event } = game.live.value;
  return [
    status === 'ended' && action('chart', t('game.review'), true, () => review(game)),
    status === 'ended' && !event && action('again', t('game.rematch'), game.mayRematch.value, () => rematch(game)),
    !game.isHost.value && action('plus', t('game.new'), true, () => replaceScreen(nextGame(game).path)),
    status === 'ended' && talk(game),
  ];
}

function watching(game: LiveController): Buttons {
  const { status, rematch: next } = game.live.value;
  return [
    action('flip', t('game.flip'), true, () => game.flip()),
    status === 'ended' && action('lens', t('game.analyse'), true, () => analyse(game)),
    next !== undefined && action('again', t('game.rematch'), true, () => rematch(game)),
  ];
}

export function LiveActions({ game, children }: { game: LiveController; children: ComponentChildren }): JSX.Element {
  const buttons = !game.ownSide.value ? watching : isOver(game.live.value) ? finished : playing;
  return (
    <ActionRow game={game}>
      {buttons(game)}
      {children}
    </ActionRow>
  );
}
