import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { printPage } from '../../../platform/deliver';
import { Heading } from '../../../ui/Heading';
import { dateText } from '../../../ui/i18n/date';
import { Icon, IconButton } from '../../../ui/Icon';
import { paths, replaceAddress } from '../../../ui/route';
import { teamsOf } from '../entry/sections';
import { EachSection, SectionSelect } from '../Sections';
import { joined, text } from '../text';
import type { Section, Shown } from '../views';
import { Podium, WinnerList } from './Podium';
import { categoriesOf, hasAgeGroups, prizesOf, teamCategory } from './prizes';
import './prizes.css';
import { PrizesSheet } from './PrizesSheet';

export function PrizeWarnings({ shown: { sections, first } }: { shown: Shown }): JSX.Element {
  const prizes = prizesOf(first.settings);
  const players = sections.flatMap((section) =>
    section.standings.flatMap(({ player }) => section.players[player] ?? []),
  );
  const unknown = players.filter(
    ({ sex, age }) => ((prizes.girls || prizes.boys) && !sex) || (hasAgeGroups(prizes) && !age),
  );
  return (
    <>
      {sections.some(({ isOver }) => !isOver) && <p class="warning">{text('prizes.unfinished')}</p>}
      {unknown.length > 0 && (
        <p class="warning unprinted">
          {text('prizes.unknown', {
            count: unknown.length,
            names: unknown
              .slice(0, 3)
              .map(({ name }) => name)
              .join(', '),
          })}
        </p>
      )}
    </>
  );
}

function SectionPrizes({ section }: { section: Section }): JSX.Element {
  const [whole, ...others] = categoriesOf(section);
  return (
    <>
      {whole && <Podium winners={whole.winners} />}
      <div class="categories">
        {others.map(({ name, winners }) => (
          <div key={name}>
            <h2>{name}</h2>
            <WinnerList winners={winners} />
          </div>
        ))}
      </div>
    </>
  );
}

/** What is read out on prize day. */
export function PrizesPage({ sections, shown }: { sections: Section[]; shown: Shown }): JSX.Element {
  const { first, place } = shown;
  const { saved, settings } = first;
  const [isChoosing, setChoosing] = useState(false);
  const teams = teamCategory(sections, settings);
  return (
    <div class="tournament">
      <div class="tournament-top unprinted">
        <Heading back={paths.tournament(saved.id, place, 'standings')}>{text('prizes')}</Heading>
        <IconButton icon="printer" label={text('print')} onClick={printPage} />
      </div>
      <div class="printed">
        <strong>{joined(settings.name, place !== 'all' && first.name)}</strong>
        {dateText(Date.now())}
      </div>
      <div class="stack unprinted">
        <SectionSelect
          sections={sections}
          value={place}
          onChange={(other) => replaceAddress(paths.tournament(saved.id, other, 'prizes'))}
        />
        <div class="buttons wrapping">
          <button class="button" onClick={() => setChoosing(true)}>
            <Icon name="sliders" />
            {text('prizes.choose')}
          </button>
          <a class="button primary" href={paths.tournament(saved.id, place, 'certificates')}>
            {text('certificates')}
          </a>
        </div>
      </div>
      <PrizeWarnings shown={shown} />
      <EachSection shown={shown}>{(section) => <SectionPrizes section={section} />}</EachSection>
      {teams && (
        <section class="stack section-part">
          <h2>{teams.name}</h2>
          <Podium winners={teams.winners} />
        </section>
      )}
      {isChoosing && (
        <PrizesSheet
          saved={saved}
          settings={settings}
          teams={teamsOf(sections.flatMap(({ players }) => players))}
          onClose={() => setChoosing(false)}
        />
      )}
    </div>
  );
}
