import type { JSX } from 'preact';
import { IconButton } from '../../../ui/Icon';
import { paths, replaceAddress } from '../../../ui/route';
import { PageTitle } from '../PageTitle';
import { planText, roundText, text } from '../text';
import type { Section } from '../views';
import { NextRound } from './NextRound';
import { RoundBoards } from './RoundBoards';

export function RoundPage({ section, wanted }: { section: Section; wanted: number }): JSX.Element {
  const last = section.rounds.length - 1;
  if (last < 0) {
    return (
      <>
        <p class="fine">{planText(section)}</p>
        <NextRound section={section} />
      </>
    );
  }

  const round = section.rounds[wanted] ? wanted : last;
  const show = (other: number): void =>
    replaceAddress(paths.tournament(section.saved.id, section.index, other === last ? 'round' : `round/${other + 1}`));
  const correction = section.format.kind === 'knock-out' ? 'earlier.knock-out' : 'earlier';
  return (
    <>
      <PageTitle title={roundText(section, round)}>
        <IconButton
          icon="previous"
          label={text('round.previous')}
          disabled={round === 0}
          onClick={() => show(round - 1)}
        />
        <IconButton icon="next" label={text('round.next')} disabled={round === last} onClick={() => show(round + 1)} />
      </PageTitle>
      <small class={`unprinted ${round < last ? 'warning' : ''}`}>
        {text(round < last ? correction : 'round.hint')}
      </small>
      <RoundBoards section={section} round={round} />
      {round === last && <NextRound section={section} />}
    </>
  );
}
