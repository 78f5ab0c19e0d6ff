/** Splitting one list into sections. */
import { classKey, type Player, type Team } from '../../../platform/wasm/events';

export const splits = ['none', 'class', 'year', 'age'] as const;
export type Split = (typeof splits)[number];

export interface Group {
  /** Empty for those whose class or age is unknown. */
  name: string;
  players: Player[];
}

export function inWesternDigits(text: string): string {
  return text.replace(/[๐-๙០-៩]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

/** A class without its room: ม.1 of ม.1/2, and 7 of 7A. */
function yearOf(className: string): string {
  return /^\P{Nd}*\p{Nd}+/u.exec(className)?.[0] ?? className;
}

/** Its band, where `limits` holds the oldest age of each. With no limits, every age is a band. */
export function bandOf(age: number, limits: string): string {
  const oldest = (inWesternDigits(limits).match(/\d+/g) ?? []).map(Number);
  if (oldest.length === 0) return String(age);
  const from = Math.max(0, ...oldest.filter((limit) => limit < age)) + 1;
  const to = Math.min(...oldest.filter((limit) => limit >= age));
  return to === Infinity ? `${from}+` : from === 1 ? `≤${to}` : from === to ? String(to) : `${from}–${to}`;
}

/** Joins the groups whose names are spellings of one class. */
export function merged(groups: Group[]): Group[] {
  const byKey = new Map<string, Group>();
  for (const { name, players } of groups) {
    const key = classKey(name);
    const known = byKey.get(key);
    if (known) known.players.push(...players);
    else byKey.set(key, { name, players: [...players] });
  }
  return [...byKey.values()];
}

export function split(players: Player[], by: Split, limits: string): Group[] {
  const nameOf = ({ class: className, age }: Player): string => {
    if (by === 'age') return age === undefined ? '' : bandOf(age, limits);
    return { none: '', class: className, year: yearOf(className) }[by];
  };
  const order = ({ name }: Group): string => classKey(name).replace('≤', '');
  return merged(players.map((player) => ({ name: nameOf(player), players: [player] }))).sort(
    (a, b) => Number(!a.name) - Number(!b.name) || order(a).localeCompare(order(b), 'en', { numeric: true }),
  );
}

/** The kinds of team of which these players have more than one. */
export function teamsOf(players: Player[]): Team[] {
  const count = (team: Team): number => new Set(players.map((player) => classKey(player[team])).filter(Boolean)).size;
  return (['school', 'class'] as const).filter((team) => count(team) > 1);
}
