import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Choice } from '../../ui/Choice';
import { focusMain } from '../../ui/focus';
import { Heading } from '../../ui/Heading';
import { t } from '../../ui/i18n';
import { IconButton } from '../../ui/Icon';
import { paths, replaceAddress } from '../../ui/route';
import { useKeys } from '../../ui/useKeys';
import { Name } from './PlayerName';
import './projector.css';
import { SectionSelect } from './Sections';
import { reachedText } from './Standings';
import { joined, progressText, restingIn, resultText, scoreText, text } from './text';
import { gamesOf, nameOf, type Section, type Shown } from './views';

const TURN_EVERY = 10_000;
/** So few rows stand in one column, in the middle. */
const FEW_ROWS = 12;

function pairingRows(section: Section): string[][] {
  const round = section.rounds.length - 1;
  return [
    ...gamesOf(section, round).map(({ number, white, black, outcome }) => [
      String(number),
      nameOf(section, white),
      resultText(outcome) || ':',
      nameOf(section, black),
    ]),
    ...restingIn(section, round).map(([player, why]) => ['', nameOf(section, player), '', why]),
  ];
}

function standingRows(section: Section): string[][] {
  return section.standings.map((row) => [
    String(row.rank),
    nameOf(section, row.player),
    section.format.kind === 'knock-out' ? reachedText(section, row) : scoreText(row.points),
  ]);
}

/** Large type for the whole room. What does not fit is shown a page at a time. */
export function Projector({ sections, shown: room }: { sections: Section[]; shown: Shown }): JSX.Element {
  const { place, first } = room;
  const { saved, settings } = first;
  const paired = room.sections.reduce((sum, { rounds }) => sum + rounds.length, 0);
  const [chosen, setChosen] = useState<'round' | 'standings'>();
  const shown = chosen ?? (paired === 0 || room.sections.every(({ isOver }) => isOver) ? 'standings' : 'round');
  const [turns, setTurns] = useState(0);
  const [pages, setPages] = useState(1);
  const [isPaused, setPaused] = useState(false);
  const list = useRef<HTMLOListElement>(null);
  const title = (section: Section): string => joined(section.name, progressText(section));
  // A row of one cell is a section's title.
  const rows = room.sections.flatMap((section) => [
    ...(place === 'all' ? [[title(section)]] : []),
    ...(shown === 'round' ? pairingRows(section) : standingRows(section)),
  ]);
  const page = ((turns % pages) + pages) % pages;

  useEffect(focusMain, []);
  useEffect(() => setTurns(0), [shown, place, paired]);
  useKeys({ ArrowRight: () => setTurns(turns + 1), ArrowLeft: () => setTurns(turns - 1) });
  useEffect(() => {
    const timer = isPaused ? undefined : setTimeout(() => setTurns(turns + 1), TURN_EVERY);
    return () => clearTimeout(timer);
  }, [isPaused, turns]);
  useLayoutEffect(() => {
    const fit = (): void => {
      const { scrollWidth, clientWidth } = list.current ?? { scrollWidth: 1, clientWidth: 1 };
      setPages(Math.ceil(scrollWidth / clientWidth - 0.05) || 1);
    };
    fit();
    addEventListener('resize', fit);
    return () => removeEventListener('resize', fit);
  });

  return (
    <main class="projector">
      <div class="projector-top">
        <Heading back={paths.tournament(saved.id, place)}>
          {joined(settings.name, place !== 'all' && title(first))}
        </Heading>
        <SectionSelect
          sections={sections}
          value={place}
          onChange={(other) => replaceAddress(paths.tournament(saved.id, other, 'projector'))}
        />
        <Choice
          label={text('page')}
          value={shown}
          options={(['round', 'standings'] as const).map((value) => ({ value, label: text(`page.${value}`) }))}
          onChange={setChosen}
        />
      </div>
      <ol
        ref={list}
        class={`${shown === 'round' ? 'by-board' : 'by-rank'} ${rows.length <= FEW_ROWS ? 'few' : ''}`}
        style={{ transform: `translateX(${-100 * page}%)` }}
      >
        {rows.map((cells, row) => (
          <li key={row} class={cells.length === 1 ? 'section-row' : undefined}>
            {cells.map((cell, column) => (
              <Name key={column}>{cell}</Name>
            ))}
          </li>
        ))}
      </ol>
      <div class="projector-foot">
        <span class="grow">{shown === 'round' && `${t('color.white')} : ${t('color.black')}`}</span>
        {pages > 1 && (
          <>
            {page + 1} / {pages}
            <IconButton icon="pause" label={text('pause')} pressed={isPaused} onClick={() => setPaused(!isPaused)} />
            <IconButton icon="next" label={text('nextPage')} onClick={() => setTurns(turns + 1)} />
          </>
        )}
      </div>
    </main>
  );
}
