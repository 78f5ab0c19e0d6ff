import type { JSX } from 'preact';
import { paths, replaceAddress } from '../../../ui/route';
import { PageTitle } from '../PageTitle';
import { joined, planText, roundText, text } from '../text';
import type { Section } from '../views';
import { missingResults, pairAll, readySections } from './advance';
import { RoundBoards } from './RoundBoards';

/** The latest round of every section: the whole room. */
export function AllRounds({ sections }: { sections: Section[] }): JSX.Element {
  const id = sections[0]?.saved.id ?? '';
  const ready = readySections(sections);
  const missing = sections.reduce((sum, section) => sum + missingResults(section).count, 0);
  const isOver = ready.length === 0 && missing === 0;
  const goOn = (): void => {
    if (isOver) replaceAddress(paths.tournament(id, 'all', 'standings'));
    else pairAll(id);
    scrollTo(0, 0);
    document.querySelector('main')?.focus({ preventScroll: true });
  };
  return (
    <>
      <PageTitle title={text('page.round')} />
      {missing > 0 && <small class="unprinted">{text('round.hint')}</small>}
      {sections.map((section) => {
        const round = section.rounds.length - 1;
        return (
          <section key={section.index} class="stack section-part">
            <h2 dir="auto">{joined(section.name, round >= 0 && roundText(section, round))}</h2>
            {round < 0 ? <small>{planText(section)}</small> : <RoundBoards section={section} round={round} />}
          </section>
        );
      })}
      <div class="stack next-round unprinted">
        <p class={missing > 0 ? 'fine' : 'unseen'} role="status">
          {missing > 0 && text('waiting.all', { count: missing })}
        </p>
        <button class="button primary" disabled={!isOver && ready.length === 0} onClick={goOn}>
          {isOver ? text('finalStandings') : text('pair.all', { count: ready.length || sections.length })}
        </button>
      </div>
    </>
  );
}
