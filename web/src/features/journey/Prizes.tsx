import type { JSX } from 'preact';
import { Sample } from '../../chess/awards/Sample';
import { StarCount } from '../../chess/opponents/Stars';
import { prizes, type Prize } from '../../data/journey/prizes';
import { results, totalStars } from '../../data/journey/results';
import { changeSettings, settings } from '../../data/settings';
import { t } from '../../ui/i18n';
import { Icon } from '../../ui/Icon';
import { text } from './text';

/** A tap takes it into use, and another goes back to the usual board or pieces. */
function PrizeButton({ prize, isOpen }: { prize: Prize; isOpen: boolean }): JSX.Element {
  const isUsed = 'board' in prize ? settings.value.board === prize.board : settings.value.pieces === prize.pieces;
  const toggle = (): void =>
    changeSettings(
      'board' in prize ? { board: isUsed ? 'wood' : prize.board } : { pieces: isUsed ? 'auto' : prize.pieces },
    );
  return (
    <button disabled={!isOpen && !isUsed} aria-pressed={isUsed} onClick={toggle}>
      <Sample {...prize} size={60} />
      {t('board' in prize ? `settings.board.${prize.board}` : `settings.pieces.${prize.pieces}`)}
      {isUsed ? <Icon name="tick" /> : isOpen ? <strong>{text('use')}</strong> : <StarCount count={prize.stars} />}
    </button>
  );
}

export function Prizes(): JSX.Element {
  const stars = totalStars(results.value);
  return (
    <section class="group prizes">
      <h2>
        {text('prizes')}
        <StarCount count={stars} />
      </h2>
      <div>
        {prizes.map((prize) => (
          <PrizeButton key={prize.stars} prize={prize} isOpen={stars >= prize.stars} />
        ))}
      </div>
    </section>
  );
}
