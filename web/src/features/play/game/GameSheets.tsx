import type { JSX } from 'preact';
import { Menu } from '../../../chess/frame/Menu';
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
import type { Session } from './session';

const ShareGame = lazy(async () => (await import('./ShareGame')).ShareGame);

interface SheetProps {
  session: Session;
  close: () => void;
}

function Result({ session, outcome, close }: SheetProps & { outcome: Outcome }): JSX.Element {
  const saved = session.saved.value;
  const wonUnranked = session.computerSide.value && outcome.winner === saved.player && !session.isRanked;
  const title = (
    <>
      {session.resultTitle(outcome)}
      <Points points={pointsEarned(saved)} />
    </>
  );
  return (
    <Sheet title={title} onClose={close}>
      <p>
        {session.ending(outcome)} {wonUnranked && t('result.unranked')}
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

function MenuRows({ session }: { session: Session }): JSX.Element {
  const { sheet } = session;
  const isRunningRanked = session.isRanked && !session.game.value.outcome;
  return (
    <>
      <RowButton
        icon="lens"
        label={t('game.analyse')}
        onClick={() => (isRunningRanked ? (sheet.value = 'analyse') : session.analyse())}
      />
      <RowButton icon="share" label={t('common.share')} onClick={() => (sheet.value = 'share')} />
      {!session.ownSide.value && <SettingSwitch name="faceToFace" />}
      {!session.isRanked && <SettingSwitch name="coach" />}
    </>
  );
}

interface Props {
  session: Session;
  computer: ComputerPlayer;
}

/** Whichever question or form is open over the game. */
export function GameSheets({ session, computer }: Props): JSX.Element | undefined {
  const [name, { outcome }, close] = [session.sheet.value, session.game.value, session.closeSheet];
  const ask = (title: string, text: string | undefined, ...answers: Reply[]): JSX.Element => (
    <Question key={name} title={title} text={text} answers={answers} close={close} />
  );

  switch (name) {
    case 'menu':
      return (
        <Menu table={session}>
          <MenuRows session={session} />
        </Menu>
      );
    case 'share':
      return <ShareGame session={session} onClose={close} />;
    case 'result':
      return outcome && <Result session={session} outcome={outcome} close={close} />;
    case 'hint':
      return ask(t('ask.unranked.title'), t('ask.unranked.hint'), [t('game.hint'), () => computer.giveHint()]);
    case 'takeBack':
      return ask(t('ask.unranked.title'), t('ask.unranked.takeBack'), [t('game.takeBack'), () => session.undo()]);
    case 'analyse':
      return ask(t('ask.unranked.title'), t('ask.unranked.analyse'), [t('game.analyse'), () => session.analyse()]);
    case 'draw':
      if (session.position.value.drawOffered) {
        const text = session.isRanked ? t('ask.offer.text') : undefined;
        return ask(t('ask.draw.title'), text, [t('count.acceptDraw'), () => session.act('draw')]);
      }
      if (session.computerSide.value) {
        return ask(t('ask.offer.title'), t('ask.offer.text'), [t('game.draw'), () => computer.considerDraw()]);
      }
      return ask(t('ask.draw.title'), t('ask.draw.text'), [t('ask.draw.agree'), () => session.act('draw')]);
    case 'resign':
      return session.computerSide.value
        ? ask(t('ask.resign.title'), undefined, [
            t('game.resign'),
            () => session.act(`resign-${session.saved.value.player}`),
          ])
        : ask(
            t('ask.resign.who'),
            undefined,
            ...colors.map((color): [string, () => void] => [t(`color.${color}`), () => session.act(`resign-${color}`)]),
          );
    default:
      return undefined;
  }
}
