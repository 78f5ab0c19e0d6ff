import type { JSX } from 'preact';
import { Menu } from '../../../chess/frame/Menu';
import { SettingSwitch } from '../../../chess/options/SettingSwitch';
import { colors } from '../../../platform/rules';
import { t } from '../../../ui/i18n';
import { lazy } from '../../../ui/lazy';
import { Question, type Reply } from '../../../ui/Question';
import { RowButton } from '../../../ui/RowButton';
import { BlunderSheet } from './BlunderSheet';
import type { ComputerPlayer } from './computer';
import type { LocalController } from './controller';

const Result = lazy(async () => (await import('./result/Result')).Result);
const ShareGame = lazy(async () => (await import('./ShareGame')).ShareGame);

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
      {!game.isRanked && !game.computerSide.value && <SettingSwitch name="warnings" />}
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
      return (
        outcome && (
          <div class="result-layer">
            <Result game={game} outcome={outcome} close={close} />
          </div>
        )
      );
    case 'blunder':
      return <BlunderSheet game={game} />;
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
