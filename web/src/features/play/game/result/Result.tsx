import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ending, resultTitle } from '../../../../chess/frame/wording';
import { Creature } from '../../../../chess/opponents/Creature';
import { opponentName } from '../../../../chess/opponents/creatures';
import { Stars } from '../../../../chess/opponents/Stars';
import { beginRung, startRematch } from '../../../../chess/options/newGame';
import { Points } from '../../../../chess/score/Points';
import { WinStatus } from '../../../../chess/score/WinStatus';
import { pointsEarned, type SavedGame } from '../../../../data/games/saved';
import { resultOf, results, type Result as GameResult } from '../../../../data/journey/results';
import { MOST_STARS } from '../../../../data/journey/rungs';
import { adviceAfter, type Advice } from '../../../../data/journey/suggestion';
import { COUNTED_OUK } from '../../../../platform/rules';
import type { Outcome } from '../../../../platform/rules/types';
import { t } from '../../../../ui/i18n';
import { paths, replaceScreen } from '../../../../ui/route';
import { Sheet } from '../../../../ui/Sheet';
import type { LocalController } from '../controller';
import { Celebration } from './Celebration';
import { Earnings } from './Earnings';
import './result.css';
import { text } from './text';
import { TurningPoint } from './TurningPoint';
import { useBoardInView } from './useBoardInView';

function farewell({ score, seed }: GameResult): string {
  const variety = (['a', 'b', 'c'] as const)[seed % 3] ?? 'a';
  return text(score === 0.5 ? 'says.drawn' : `says.${score === 1 ? 'won' : 'lost'}.${variety}`);
}

/** Why a win has earned less than it could. */
function shortfall({ opponent, record }: SavedGame, stars: number): string | false {
  if (opponent.kind !== 'computer' || opponent.ranked) return false;
  if (opponent.level ?? record.fen) return t('result.unranked');
  return stars < MOST_STARS && text('moreStars');
}

interface Props {
  game: LocalController;
  outcome: Outcome;
  close: () => void;
}

/** How the game has ended, what it has earned, and what to do next. */
export function Result({ game, outcome, close }: Props): JSX.Element {
  const saved = game.saved.value;
  const [result] = useState(() => resultOf(saved));
  const [{ rung: next, isStuck }] = useState((): Advice => (result ? adviceAfter(results.peek()) : { isStuck: false }));
  const anchor = useBoardInView();

  const isLost = outcome.winner !== undefined && outcome.winner === game.computerSide.value;
  const isWon = outcome.winner !== undefined && !isLost;
  const isBare = outcome.reason === 'bare-king';
  const leads = isBare ? 'counting' : next ? 'next' : 'rematch';
  const emphasis = (button: typeof leads): { class: string; autofocus: boolean } => ({
    class: button === leads ? 'button primary' : 'button',
    autofocus: button === leads,
  });
  const title = (
    <>
      {isLost && result ? text('wins', { name: opponentName(result.rung) }) : resultTitle(game, outcome)}
      {isWon && result && <Stars count={result.stars} />}
      <Points points={pointsEarned(saved)} />
    </>
  );
  return (
    <Sheet title={title} look="game-result" onClose={close}>
      <div ref={anchor} class="farewell">
        {result && <Creature rung={result.rung} size={46} />}
        <p>
          {result && <q>{farewell(result)}</q>}
          {ending(game, outcome)} {isWon && shortfall(saved, result?.stars ?? 0)}
        </p>
      </div>
      {isWon && <Celebration stars={result?.stars ?? 0} />}
      {isLost && <TurningPoint game={saved} offersLesson={isStuck} />}
      <Earnings game={saved} />
      <WinStatus game={saved} invites />
      {isBare && (
        <button {...emphasis('counting')} onClick={() => startRematch(saved, COUNTED_OUK)}>
          {t('game.rematchCounting')}
        </button>
      )}
      {next && (
        <button {...emphasis('next')} onClick={() => replaceScreen(beginRung(next, saved.record.variant))}>
          <Creature rung={next} size={34} />
          {text(isStuck ? 'gentler' : 'next', { name: opponentName(next) })}
        </button>
      )}
      <div class="buttons wrapping">
        <a class="button" href={paths.review(saved.id)}>
          {t('game.review')}
        </a>
        <a class="button" href={paths.start}>
          {t('game.new')}
        </a>
        <button {...emphasis('rematch')} onClick={() => startRematch(saved, saved.record.variant)}>
          {t('game.rematch')}
        </button>
      </div>
    </Sheet>
  );
}
