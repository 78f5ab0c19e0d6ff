import type { Diagram, Topic } from '../model';
import { ROOM_TO_LEAP, moves } from './positions';

// Casual Ouk and old Makruk have the same leaps, so they share these boards.
const king: Diagram = { fen: `${ROOM_TO_LEAP} w DEde - 0 3`, movesFrom: 'd1' };
const queen: Diagram = { fen: `${ROOM_TO_LEAP} w DEde - 0 3`, movesFrom: 'e1' };
const lost: Diagram = { fen: `${ROOM_TO_LEAP} w Ed - 4 5`, movesFrom: 'd1' };
const check: Diagram = { fen: '4k3/8/6p1/3r4/8/6P1/8/3KM3 w DE - 1 31', movesFrom: 'd1', shows: 'check' };

export const leaps: Topic = {
  id: 'leaps',
  points: [
    { id: 'king', only: 'ouk', diagram: { variant: 'ouk-casual', ...king } },
    { id: 'queen', only: 'ouk', diagram: { variant: 'ouk-casual', ...queen } },
    { id: 'lost', only: 'ouk', diagram: { variant: 'ouk-casual', ...lost } },
    { id: 'check', only: 'ouk', diagram: { variant: 'ouk-casual', ...check } },
    { id: 'clubKing', only: 'ouk', diagram: { variant: 'ouk', ...king } },
    { id: 'clubQueen', only: 'ouk', diagram: { variant: 'ouk', line: moves('e3e4 d6d5 g1e2 c6c5 e1e3') } },
    {
      id: 'clubRook',
      only: 'ouk',
      diagram: { variant: 'ouk', fen: '3rk3/8/3p4/8/8/3P4/8/3K3R w - - 1 31', movesFrom: 'd1', rings: ['d8'] },
    },
    { id: 'none', only: 'makruk', diagram: { movesFrom: 'd1' } },
    { id: 'oldKing', only: 'makruk', diagram: { variant: 'makruk-old', ...king } },
    { id: 'oldQueen', only: 'makruk', diagram: { variant: 'makruk-old', ...queen } },
    { id: 'oldLost', only: 'makruk', diagram: { variant: 'makruk-old', ...lost } },
    { id: 'oldCheck', only: 'makruk', diagram: { variant: 'makruk-old', ...check } },
  ],
};
