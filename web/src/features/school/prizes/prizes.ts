/** Who wins what. */
import { recordOf, type Prizes, type Settings } from '../../../data/tournaments/saved';
import { teamStandings, type Player, type Team, type TeamStanding } from '../../../platform/wasm/events';
import { bandOf, split } from '../entry/sections';
import { detailsText, joined, scoreText, text } from '../text';
import type { Section } from '../views';

const USUAL: Prizes = { places: 3, girls: false, boys: false, ages: '', oneEach: false, counted: 3 };

export interface Winner {
  /** Those whom nothing separates share one. */
  place: number;
  name: string;
  details: string;
  /** Nobody, for a team. */
  player?: number;
}

export interface Category {
  /** Empty for the whole section. */
  name: string;
  winners: Winner[];
}

export function prizesOf({ prizes }: Settings): Prizes {
  return prizes ?? USUAL;
}

export function hasAgeGroups({ ages }: Prizes): boolean {
  return /\p{Nd}/u.test(ages);
}

function groupsOf(players: Player[], prizes: Prizes): [name: string, has: (player: Player) => boolean][] {
  const bands = hasAgeGroups(prizes) ? split(players, 'age', prizes.ages).filter(({ name }) => name) : [];
  const groups: ReturnType<typeof groupsOf> = [['', () => true]];
  if (prizes.girls) groups.push([text('prizes.girls'), ({ sex }) => sex === 'female']);
  if (prizes.boys) groups.push([text('prizes.boys'), ({ sex }) => sex === 'male']);
  for (const { name } of bands) {
    groups.push([text('split.aged', { name }), ({ age }) => age !== undefined && bandOf(age, prizes.ages) === name]);
  }
  return groups;
}

/** The whole section first, and then the girls, the boys and the age groups. Empty ones are left out. */
export function categoriesOf({ players, standings, settings, format, rounds }: Section): Category[] {
  const prizes = prizesOf(settings);
  const awarded = new Set<number>();
  const categories = groupsOf(players, prizes).map(([name, has]): Category => {
    const rivals = standings.flatMap((row) => {
      const details = players[row.player];
      return details && has(details) && !awarded.has(row.player) ? [{ ...row, details }] : [];
    });
    const winners = rivals
      .map(({ rank, player, points, details }) => ({
        place: rivals.findIndex((rival) => rival.rank === rank) + 1,
        name: details.name,
        details: joined(
          detailsText(details),
          format.kind !== 'knock-out' && text('points', { points: scoreText(points) }),
        ),
        player,
      }))
      .filter(({ place }) => place <= prizes.places);
    if (prizes.oneEach) for (const { player } of winners) awarded.add(player);
    return { name, winners };
  });
  return categories.filter(({ winners }) => rounds.length > 0 && winners.length > 0);
}

export function teamRows(sections: Section[], team: Team, counted: number): (TeamStanding & { name: string })[] {
  const records = sections.flatMap(({ saved, index }) => recordOf(saved, index) ?? []);
  return teamStandings(records, team, counted).map((row) => {
    const [best] = row.members;
    return { ...row, name: team === 'school' ? (best?.school ?? '') : detailsText(best) };
  });
}

/** The prizes for schools or classes, which all sections count for. */
export function teamCategory(sections: Section[], settings: Settings): Category | undefined {
  const { teams, counted, places } = prizesOf(settings);
  if (!teams || sections.every(({ rounds }) => rounds.length === 0)) return undefined;
  const winners = teamRows(sections, teams, counted)
    .filter(({ rank }) => rank <= places)
    .map(({ rank, name, points }) => ({ place: rank, name, details: text('points', { points: scoreText(points) }) }));
  return { name: text(`ranked.${teams}`), winners };
}
