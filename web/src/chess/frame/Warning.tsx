import type { JSX } from 'preact';
import type { Outcome } from '../../platform/rules/types';
import { t } from '../../ui/i18n';
import { Question } from '../../ui/Question';
import type { GameController } from './controller';

type DrawByRule = Exclude<Outcome['reason'], 'checkmate' | 'check' | 'resignation' | 'agreement' | 'time'>;

/** The question before a move that draws a won game, or before a count by a side that is not behind. */
export function Warning({ game }: { game: GameController }): JSX.Element | undefined {
  const [sheet, move, close] = [game.sheet.value, game.state.pending.value, game.closeSheet];
  if (sheet === 'count') {
    const start = (): void => game.act('count-start');
    return (
      <Question
        title={t('ask.count.title')}
        text={t('ask.count.text')}
        answers={[[t('count.start'), start]]}
        close={close}
      />
    );
  }
  if (sheet !== 'warning' || !move?.throwsWin) return undefined;
  const kind = move.captured ? 'capture' : 'move';
  return (
    <Question
      title={t('ask.draws.title', { kind })}
      text={t(`ask.draws.${move.throwsWin as DrawByRule}`)}
      answers={[[t('ask.draws.play', { kind }), () => game.act(move.uci)]]}
      close={close}
    />
  );
}
