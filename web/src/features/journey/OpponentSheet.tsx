import type { JSX } from 'preact';
import { Creature, Scene } from '../../chess/opponents/Creature';
import { creatureOf, opponentName } from '../../chess/opponents/creatures';
import { Stars } from '../../chess/opponents/Stars';
import { beginRung } from '../../chess/options/newGame';
import { results, starsIn } from '../../data/journey/results';
import { ratingFrom } from '../../data/journey/rating';
import { levelPoints, viewRung } from '../../platform/rules';
import { t } from '../../ui/i18n';
import { Sheet } from '../../ui/Sheet';
import { text } from './text';

/** Who an opponent is, how they play, and how the player has done against them. */
export function OpponentSheet({ rung, onClose }: { rung: number; onClose: () => void }): JSX.Element {
  const [{ rating, style, level }, own] = [viewRung(rung), ratingFrom(results.value)];
  const games = results.value.filter((result) => result.rung === rung);
  const count = (score: number): number => games.filter((result) => result.score === score).length;
  const title = (
    <>
      {opponentName(rung)}
      <Stars count={starsIn(games)[rung - 1] ?? 0} />
    </>
  );
  return (
    <Sheet title={title} onClose={onClose}>
      <div class="greeting">
        <Scene rung={rung} />
        <Creature rung={rung} size={92} />
        <q>{text(`says.${creatureOf(rung)}`)}</q>
      </div>
      <p>
        <strong>{text(`style.${style}`)}</strong> {text(`style.${style}.about`)}
        <small>
          {text('rating', { rating })}
          {own !== undefined && ` · ${t('journey.rating', { rating: own })}`}
        </small>
        {games.length > 0 && <small>{t('score.results', { won: count(1), drawn: count(0.5), lost: count(0) })}</small>}
      </p>
      <button class="button primary challenge" autofocus onClick={() => location.assign(beginRung(rung))}>
        {t('journey.play', { name: opponentName(rung) })}
      </button>
      <p class="fine">
        {text('stars')} {level && text('points', { level: t(`level.${level}`), points: levelPoints(level) })}
      </p>
    </Sheet>
  );
}
