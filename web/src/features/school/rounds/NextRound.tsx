import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { recordOf } from '../../../data/tournaments/saved';
import { nextRound } from '../../../platform/wasm/events';
import { paths, replaceAddress } from '../../../ui/route';
import { Sheet } from '../../../ui/Sheet';
import { change, notice } from '../changes';
import { text } from '../text';
import { gamesOf, type Section } from '../views';

/** What comes after the latest round. */
export function NextRound({ section }: { section: Section }): JSX.Element {
  const { saved, index, rounds, format, isOver } = section;
  const [isStuck, setStuck] = useState(false);
  const waiting = rounds.flat().filter(({ games }) => games.some(({ outcome }) => !outcome)).length;
  const firstWaiting = rounds.findIndex((boards) => boards.some(({ games }) => games.some(({ outcome }) => !outcome)));
  const isPlayed = gamesOf(section, rounds.length - 1).some(({ outcome }) => outcome && !outcome.includes('-'));

  const show = (page: string): void => {
    replaceAddress(paths.tournament(saved.id, index, page));
    scrollTo(0, 0);
    document.querySelector('main')?.focus({ preventScroll: true });
  };
  const pair = (withRepeats: boolean): void => {
    const record = recordOf(saved, index);
    const pairings = record ? nextRound(record, withRepeats) : 'unknown';
    setStuck(pairings === 'no-pairing');
    if (typeof pairings !== 'string') {
      change(section, { kind: 'pair', pairings });
      show('round');
    } else if (pairings !== 'no-pairing') {
      notice.value = text(`refused.${pairings}`);
    }
  };
  const resize = (length: number): void => {
    setStuck(false);
    change(section, { kind: 'reformat', format: { kind: 'swiss', rounds: length } });
  };
  const isLast = rounds.length > 0 && rounds.length >= section.plannedRounds;
  return (
    <div class="stack next-round unprinted">
      <p class={waiting > 0 ? 'fine' : 'unseen'} role="status">
        {waiting > 0 && text('waiting', { count: waiting, round: firstWaiting + 1 })}
      </p>
      <button class="button primary" disabled={waiting > 0} onClick={() => (isLast ? show('standings') : pair(false))}>
        {isLast ? text('finalStandings') : text('pair', { round: rounds.length + 1 })}
      </button>
      {isOver && format.kind === 'swiss' && (
        <button class="link" onClick={() => resize(rounds.length + 1)}>
          {text('round.add')}
        </button>
      )}
      {rounds.length > 0 && !isPlayed && (
        <button class="link" onClick={() => change(section, { kind: 'unpair' })}>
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
