import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Team } from '../../platform/wasm/events';
import { Choice } from '../../ui/Choice';
import { Icon } from '../../ui/Icon';
import { paths } from '../../ui/route';
import { teamsOf } from './entry/sections';
import { TeamStandings } from './prizes/TeamStandings';
import { Disagreements } from './rounds/Disagreements';
import { EachSection } from './Sections';
import { Standings } from './Standings';
import { text } from './text';
import type { Shown } from './views';

/** The standings of the players, or of their schools or classes. */
export function StandingsPage({ shown }: { shown: Shown }): JSX.Element {
  const { sections, first, place } = shown;
  const [wanted, setWanted] = useState<Team | 'players'>('players');
  const teams = teamsOf(sections.flatMap(({ players }) => players));
  const team = teams.find((known) => known === wanted);
  return (
    <>
      {teams.length > 0 && (
        <div class="unprinted">
          <Choice<Team | 'players'>
            look="quiet"
            label={text('page.standings')}
            value={team ?? 'players'}
            options={(['players', ...teams] as const).map((value) => ({ value, label: text(`ranked.${value}`) }))}
            onChange={setWanted}
          />
        </div>
      )}
      {team ? (
        <TeamStandings sections={sections} first={first} team={team} />
      ) : (
        <EachSection shown={shown}>
          {(section) => (
            <>
              <Disagreements section={section} />
              <Standings section={section} />
            </>
          )}
        </EachSection>
      )}
      {sections.some(({ isOver }) => isOver) && (
        <a class="button primary" href={paths.tournament(first.saved.id, place, 'prizes')}>
          <Icon name="cup" />
          {text('prizes')}
        </a>
      )}
    </>
  );
}
