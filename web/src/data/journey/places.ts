/** From the sea up. Each has four opponents. */
export const places = ['delta', 'paddies', 'lake', 'market', 'rapids', 'mountains'] as const;
export const OPPONENTS_A_PLACE = 4;

export type Place = (typeof places)[number];

export function placeIndex(rung: number): number {
  return Math.floor((rung - 1) / OPPONENTS_A_PLACE);
}

export function placeOf(rung: number): Place {
  return places[placeIndex(rung)] ?? 'delta';
}
