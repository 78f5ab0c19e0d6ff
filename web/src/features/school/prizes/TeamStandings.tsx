import type { JSX } from 'preact';
import type { Team } from '../../../platform/wasm/events';
import { show, take } from '../changes';
import { PageTitle } from '../PageTitle';
import { Name } from '../PlayerName';
import { joined, scoreText, text } from '../text';
import type { Section } from '../views';
import { prizesOf, teamRows } from './prizes';
import { CountedSelect } from './PrizesSheet';

interface Props {
  sections: Section[];
  first: Section;
  team: Team;
}

export function TeamStandings({ sections, first: { saved, settings }, team }: Props): JSX.Element {
  const prizes = prizesOf(settings);
  const recount = (counted: number): void =>
    show(take(saved.id, { settings: { ...settings, prizes: { ...prizes, counted } } }));
  return (
    <>
      <PageTitle title={joined(text('page.standings'), text(`ranked.${team}`))} />
      <table class="sheet-table ranking">
        <thead>
          <tr>
            <th aria-label={text('column.rank')}>#</th>
            <th class="wide">{text(`column.${team}`)}</th>
            <th>{text('column.points')}</th>
          </tr>
        </thead>
        <tbody>
          {teamRows(sections, team, prizes.counted).map(({ rank, name, members, points }, at) => (
            <tr key={at}>
              <td>{rank}</td>
              <th class="wide player-name" scope="row">
                <div>
                  <Name>{name}</Name>
                </div>
                <small>{members.map((member) => member.name).join(', ')}</small>
              </th>
              <td class="total">{scoreText(points)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>{text('teams.about', { count: prizes.counted })}</small>
      <div class="unprinted">
        <CountedSelect value={prizes.counted} onChange={recount} />
      </div>
    </>
  );
}
