/** Who the journey's opponents are. How they play is the engine's business. */
import type { Computer } from '../../data/games/saved';
import { rungOf } from '../../data/journey/rungs';
import { viewRung } from '../../platform/rules';
import { t } from '../../ui/i18n';

/** The lowest first, a place to a line. */
// prettier-ignore
export const creatures = [
  'snail', 'mudskipper', 'crab', 'duckling',
  'frog', 'firefly', 'gecko', 'egret',
  'turtle', 'archerfish', 'pelican', 'otter',
  'kingfisher', 'fishing-cat', 'stingray', 'crane',
  'catfish', 'pangolin', 'dolphin', 'hornbill',
  'bear', 'elephant', 'tiger', 'leopard',
] as const;

export function creatureOf(rung: number): (typeof creatures)[number] {
  return creatures[rung - 1] ?? 'snail';
}

export function opponentName(rung: number): string {
  return t(`creature.${creatureOf(rung)}`);
}

/** A level by its level's name, and any other opponent by their own. */
export function strengthName(opponent: Pick<Computer, 'rung' | 'step'>): string {
  const { level } = viewRung(rungOf(opponent));
  return level ? t(`level.${level}`) : opponentName(rungOf(opponent));
}

/** The name, and the level if it is one. */
export function opponentTitle(opponent: Pick<Computer, 'rung' | 'step'>): string {
  const rung = rungOf(opponent);
  const { level } = viewRung(rung);
  return level ? `${opponentName(rung)} (${t(`level.${level}`)})` : opponentName(rung);
}
