/** A first course, for a teacher who barely plays. Each meeting takes about 45 minutes. */
import type { HomeworkTask } from '../../../platform/api/generated';
import type { Family } from '../../../platform/rules/types';

interface Plan {
  id: string;
  /** Shown on the projector, and then set as homework. */
  lessons: readonly string[] | Record<Family, readonly string[]>;
  /** Of the puzzles that the class solves together. */
  theme?: string;
  /** The homework besides the lessons. */
  practice?: HomeworkTask;
}

const puzzles = (theme: string, count = 5): HomeworkTask => ({ kind: 'puzzles', theme, count });

const plans = [
  { id: 'board', lessons: ['rook', 'king'] },
  { id: 'small', lessons: ['queen', 'bishop', 'knight'] },
  { id: 'pawns', lessons: ['pawn', 'promotion'] },
  { id: 'check', lessons: ['check', 'escape'], theme: 'hanging', practice: puzzles('hanging', 3) },
  { id: 'mate', lessons: ['mate', 'stalemate', 'rookNets'], theme: 'mate-1', practice: puzzles('mate-1') },
  {
    id: 'game',
    lessons: { ouk: ['leaps', 'centre'], makruk: ['centre'] },
    practice: { kind: 'opponent', rung: 1 },
  },
  { id: 'values', lessons: ['values', 'defend'], theme: 'hanging', practice: puzzles('hanging', 10) },
  {
    id: 'count',
    lessons: { ouk: ['bareKing', 'pieceCount', 'boardCount'], makruk: ['pieceCount', 'boardCount'] },
    practice: { kind: 'chase', ending: 'KRRvK', stages: 3 },
  },
  { id: 'forks', lessons: ['fork', 'moreForks'], theme: 'fork', practice: puzzles('fork') },
  { id: 'lines', lessons: ['pin', 'skewer', 'discovery'], theme: 'skewer', practice: puzzles('skewer', 3) },
  { id: 'plans', lessons: ['opening', 'files', 'trades'], practice: { kind: 'opponent', rung: 3 } },
  { id: 'prizes', lessons: ['knightNets', 'smallNets', 'ending'], theme: 'mate-2', practice: puzzles('mate-2', 3) },
] as const satisfies Plan[];

export interface Meeting {
  id: (typeof plans)[number]['id'];
  lessons: string[];
  theme?: string;
  homework: HomeworkTask[];
}

export function meetingsOf(family: Family): Meeting[] {
  return plans.map((plan) => {
    const { lessons: given, theme, practice }: Plan = plan;
    const lessons = [...('ouk' in given ? given[family] : given)];
    return { id: plan.id, lessons, theme, homework: [{ kind: 'lessons', lessons }, ...(practice ? [practice] : [])] };
  });
}
