import type { Topic } from '../model';
import { CLASSICAL, IN_CHECK, MATE_OR_CAPTURE, ROOM_TO_LEAP, TWO_ROOKS, moves } from './positions';

export const computer: Topic = {
  id: 'computer',
  points: [
    { id: 'easy', diagram: { fen: '6k1/5s2/5pp1/2n5/8/5PP1/5K2/2R5 w - - 0 30', line: ['c1c5'] } },
    { id: 'normal', diagram: { fen: '6k1/5s2/5pp1/5n2/8/1R4P1/4K3/8 b - - 0 30', line: moves('f5d4 e2d3 d4b3') } },
    { id: 'expert', diagram: { fen: CLASSICAL, rings: ['d7', 'e7', 'f7'] } },
    { id: 'practice' },
    { id: 'device' },
    { id: 'points', table: 'points' },
    { id: 'account' },
  ],
};

export const questions: Topic = {
  id: 'questions',
  points: [
    { id: 'offline' },
    { id: 'drawnOuk', only: 'ouk', diagram: { fen: MATE_OR_CAPTURE, line: ['a5h5'], shows: 'bare-king' } },
    {
      id: 'drawnMakruk',
      only: 'makruk',
      diagram: {
        variant: 'makruk',
        fen: `${TWO_ROOKS} b - 16 8 50`,
        line: moves('e7d7 e1e2 d7c7 e2e3 c7d7 e3e4 d7c7 e4d5 c7d7'),
        shows: 'count',
      },
    },
    { id: 'leap', diagram: { fen: `${ROOM_TO_LEAP} w - - 8 7`, movesFrom: 'd1' } },
    { id: 'points', table: 'points' },
    { id: 'rules' },
    {
      id: 'makpong',
      only: 'makruk',
      diagram: { variant: 'makpong', fen: IN_CHECK, arrows: ['c1d2', 'f4d5'], shows: 'check' },
    },
    { id: 'king', diagram: { rings: ['d1', 'e8'] } },
    { id: 'saved' },
  ],
};
