import type { JSX } from 'preact';
import { Menu } from '../../../chess/frame/Menu';
import { ending, resultTitle } from '../../../chess/frame/wording';
import { startRematch } from '../../../chess/options/newGame';
import { SettingSwitch } from '../../../chess/options/SettingSwitch';
import { Points } from '../../../chess/score/Points';
import { WinStatus } from '../../../chess/score/WinStatus';
import { pointsEarned } from '../../../data/games/saved';
import { colors, COUNTED_OUK } from '../../../platform/rules';
import type { Outcome } from '../../../platform/rules/types';
import { t } from '../../../ui/i18n';
import { lazy } from '../../../ui/lazy';
import { Question, type Reply } from '../../../ui/Question';
import { paths } from '../../../ui/route';
import { RowButton } from '../../../ui/RowButton';
import { Sheet } from '../../../ui/Sheet';
import type { ComputerPlayer } from './computer';
import type { LocalController } from './controller';

const ShareGame = lazy(async () => (await import('./ShareGame')).ShareGame);

interface SheetProps {
  game: LocalController;
  close: () => void;
}

function Result({ game, outcome, close }: SheetProps & { outcome: Outcome }): JSX.Element {
  const saved = game.saved.value;
  const wonUnranked = game.computerSide.value && outcome.winner === saved.player && !game.isRanked;
  const title = (
    <>
      {resultTitle(game, outcome)}
      <Points points={pointsEarned(saved)} />
    </>
  );
  return (
    <Sheet title={title} onClose={close}>
      <p>
        {ending(game, outcome)} {wonUnranked && t('result.unranked')}
      </p>
      <WinStatus game={saved} invites />
      {outcome.reason === 'bare-king' && (
        <button class="button primary" autofocus onClick={() => startRematch(saved, COUNTED_OUK)}>
          {t('game.rematchCounting')}
        </button>
      )}
      <div class="buttons wrapping">
        <a class="button" href={paths.review(saved.id)}>
          {t('game.review')}
        </a>
        <a class="button" href={paths.start}>
          {t('game.new')}
        </a>
        <button
          class={outcome.reason === 'bare-king' ? 'button' : 'button primary'}
          autofocus={outcome.reason !== 'bare-king'}
          onClick={() => startRematch(saved, saved.record.variant)}
        >
          {t('game.rematch')}
        </button>
      </div>
    </Sheet>
  );
}

function LocalMenu({ game }: { game: LocalController }): JSX.Element {
  const { sheet } = game;
  return (
    <Menu game={game}>
      <RowButton
        icon="lens"
        label={t('game.analyse')}
        onClick={() => game.offerHelp('analyse', () => game.analyse())}
      />
      <RowButton icon="share" label={t('common.share')} onClick={() => (sheet.value = 'share')} />
      {!game.ownSide.value && <SettingSwitch name="faceToFace" />}
      {!game.isRanked && <SettingSwitch name="coach" />}
    </Menu>
  );
}

interface Props {
  game: LocalController;
  computer: ComputerPlayer;
}

/** Whichever question or form is open over the game. */
export function GameSheets({ game, computer }: Props): JSX.Element | undefined {
  const [name, outcome, close] = [game.sheet.value, game.state.outcome.value, game.closeSheet];
  const ask = (title: string, text: string | undefined, ...answers: Reply[]): JSX.Element => (
    <Question key={name} title={title} text={text} answers={answers} close={close} />
  );

  switch (name) {
    case 'menu':
      return <LocalMenu game={game} />;
    case 'share':
      return <ShareGame game={game} onClose={close} />;
    case 'result':
      return outcome && <Result game={game} outcome={outcome} close={close} />;
    case 'hint':
      return ask(t('ask.unranked.title'), t('ask.unranked.hint'), [t('game.hint'), () => computer.giveHint()]);
    case 'takeBack':
      return ask(t('ask.unranked.title'), t('ask.unranked.takeBack'), [t('game.takeBack'), () => game.undo()]);
    case 'analyse':
      return ask(t('ask.unranked.title'), t('ask.unranked.analyse'), [t('game.analyse'), () => game.analyse()]);
    case 'draw':
      if (game.state.position.value.drawOffered) {
        const text = game.isRanked ? t('ask.offer.text') : undefined;
        return ask(t('ask.draw.title'), text, [t('count.acceptDraw'), () => game.act('draw')]);
      }
      if (game.computerSide.value) {
        return ask(t('ask.offer.title'), t('ask.offer.text'), [t('game.draw'), () => computer.considerDraw()]);
      }
      return ask(t('ask.draw.title'), t('ask.draw.text'), [t('ask.draw.agree'), () => game.act('draw')]);
    case 'resign':
      return game.computerSide.value
        ? ask(t('ask.resign.title'), undefined, [t('game.resign'), () => game.act(`resign-${game.saved.value.player}`)])
        : ask(
            t('ask.resign.who'),
            undefined,
            ...colors.map((color): [string, () => void] => [t(`color.${color}`), () => game.act(`resign-${color}`)]),
          );
    default:
      return undefined;
  }
}
