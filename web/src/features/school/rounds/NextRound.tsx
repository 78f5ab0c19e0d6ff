import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { paths, replaceAddress } from '../../../ui/route';
import { Sheet } from '../../../ui/Sheet';
import { change, show } from '../changes';
import { text } from '../text';
import { sectionsOrNone, type Section } from '../views';
import { afterCheckingResults, mayUnpair, missingResults, pairAll, pairNextRound, readySections } from './advance';

/** What comes after the latest round. */
export function NextRound({ section }: { section: Section }): JSX.Element {
  const { saved, index, rounds, format, isOver } = section;
  const [isStuck, setStuck] = useState(false);
  const missing = missingResults(section);

  const open = (page: string, place: number | 'all' = index): void => {
    replaceAddress(paths.tournament(saved.id, place, page));
    scrollTo(0, 0);
    document.querySelector('main')?.focus({ preventScroll: true });
  };
  const pair = (withRepeats: boolean): void => {
    const isNowStuck = pairNextRound(section, withRepeats) === 'stuck';
    setStuck(isNowStuck);
    if (!isNowStuck) open('round');
  };
  const resize = (length: number): void => {
    setStuck(false);
    show(change(section, { kind: 'reformat', format: { kind: 'swiss', rounds: length } }));
  };
  const ready = readySections(sectionsOrNone(saved));
  const pairEvery = (): void => {
    open('round', 'all');
    pairAll(saved.id);
  };
  const isLast = rounds.length > 0 && rounds.length >= section.plannedRounds;
  const goOn = (): void => (isLast ? open('standings') : pair(false));
  return (
    <div class="stack next-round unprinted">
      <p class={missing.count > 0 ? 'fine' : 'unseen'} role="status">
        {missing.count > 0 && text('waiting', missing)}
      </p>
      <button class="button primary" disabled={missing.count > 0} onClick={() => afterCheckingResults(section, goOn)}>
        {isLast ? text('finalStandings') : text('pair', { round: rounds.length + 1 })}
      </button>
      {ready.length > 1 && (
        <button class="button" onClick={pairEvery}>
          {text('pair.all', { count: ready.length })}
        </button>
      )}
      {isOver && format.kind === 'swiss' && (
        <button class="link" onClick={() => resize(rounds.length + 1)}>
          {text('round.add')}
        </button>
      )}
      {mayUnpair(section) && (
        <button class="link" onClick={() => show(change(section, { kind: 'unpair' }))}>
          {text('unpair')}
        </button>
      )}
      {isStuck && (
        <Sheet title={text('stuck')} onClose={() => setStuck(false)}>
          <p>{text('refused.no-pairing')}</p>
          <button class="button primary" onClick={() => resize(rounds.length)}>
            {text('stuck.end')}
          </button>
          <button class="button" onClick={() => pair(true)}>
            {text('stuck.repeat')}
          </button>
        </Sheet>
      )}
    </div>
  );
}
