import { mates } from '../goals';
import type { Chapter, Problem } from '../model';

const inOne: Pick<Problem, 'goal' | 'claim'> = { goal: mates, claim: 'mate' };
const inTwo: Pick<Problem, 'goal' | 'claim' | 'then'> = { ...inOne, then: 'then.mate' };

export const nets: Chapter = {
  id: 'nets',
  lessons: [
    {
      id: 'rookNets',
      picture: 'rook',
      steps: [
        {
          text: 'rookNets.ladder',
          fen: '8/8/p7/6k1/P7/8/2K1R3/5R2 w',
          lines: ['e2g2 g5h4 *'],
          ...inTwo,
          mistakes: { f1g1: 'mate.leftGuard' },
        },
        {
          text: 'rookNets.king',
          fen: 'k7/8/2K5/7p/7P/8/8/1R6 w',
          lines: ['c6c7 a8a7 *'],
          ...inTwo,
          done: 'rookNets.done',
        },
      ],
    },
    {
      id: 'knightNets',
      picture: 'knight',
      steps: [
        { text: 'knightNets.smothered', fen: '6rk/6sm/5pp1/4N3/8/5PP1/5SK1/8 w', ...inOne },
        {
          text: 'knightNets.rook',
          fen: '5sk1/R7/6p1/8/4N3/6P1/6K1/1r6 w',
          lines: ['e4f6 g8h8 *'],
          ...inTwo,
          done: 'knightNets.done',
        },
      ],
    },
    {
      id: 'smallNets',
      picture: 'bishop',
      steps: [
        { text: 'smallNets.bishop', fen: '1k6/8/1KS5/7p/7P/8/8/8 w', ...inOne },
        { text: 'smallNets.pair', fen: '6k1/8/4SM~K1/p7/P7/8/8/8 w', lines: ['e6f7 g8h8 *'], ...inTwo },
        {
          text: 'smallNets.corner',
          fen: 'k7/8/MK1S4/7p/7P/8/8/8 w',
          lines: ['a6b7 a8b8 *'],
          ...inTwo,
          done: 'smallNets.done',
        },
      ],
    },
  ],
};
