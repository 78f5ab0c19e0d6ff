import type { Topic } from '../model';
import { CLASSICAL, moves } from './positions';

const BOTH_LEAPS = moves('e3e4 d6d5 e1e3 d8d6 d1f2 e8c7');

export const chess: Topic = {
  id: 'chess',
  points: [
    { id: 'queen', diagram: { fen: '4k3/8/6p1/8/3M4/8/8/3K4 w - - 0 40', movesFrom: 'd4' } },
    { id: 'bishop', diagram: { fen: '4k3/8/6p1/8/3S4/8/8/3K4 w - - 0 40', movesFrom: 'd4' } },
    { id: 'pawns', diagram: { movesFrom: 'e3' } },
    { id: 'castling', diagram: { fen: CLASSICAL, rings: ['a1', 'd1', 'h1'] } },
    { id: 'patience', diagram: { fen: '6k1/5s2/5pp1/8/8/4MPP1/4SK2/2R5 w - - 0 30', movesFrom: 'c1' } },
  ],
};

export const tips: Topic = {
  id: 'tips',
  points: [
    { id: 'centre', diagram: { line: moves('e3e4 d6d5 f3f4 c6c5') } },
    { id: 'leaps', only: 'ouk', diagram: { line: BOTH_LEAPS } },
    { id: 'oldLeaps', only: 'makruk', diagram: { variant: 'makruk-old', line: BOTH_LEAPS } },
    {
      id: 'files',
      diagram: { fen: 'r5k1/5s2/pp2ppp1/3p4/3P4/PP2PPP1/4SK2/7R w - - 0 25', line: moves('h1c1 a6a5 c1c6') },
    },
    {
      id: 'rooks',
      diagram: { fen: 'r5k1/5s2/1p3pp1/2n5/8/4PPP1/4SK2/2R5 w - - 0 30', line: moves('c1c5 b6c5') },
    },
    {
      id: 'promote',
      diagram: { fen: '7k/7M~/6K1/p4P2/8/8/8/8 w - - 0 60', line: moves('f5f6m a5a4 f6g7'), shows: 'checkmate' },
    },
  ],
};

export const opening: Topic = {
  id: 'opening',
  points: [
    {
      id: 'line',
      diagram: { line: moves('e3e4 d6d5 f3f4 c6c5 b1d2 g8e7 g1f3 b8c6 e1f2 d8c7 f2e3 c7d6 c1c2 f8f7 f1e2 c8d7') },
    },
    { id: 'knights', diagram: { fen: CLASSICAL, rings: ['d2', 'f3', 'e7', 'c6'] } },
    { id: 'queen', diagram: { fen: CLASSICAL, rings: ['e3', 'd6'] } },
    { id: 'bishops', diagram: { fen: CLASSICAL, rings: ['c2', 'e2', 'd7', 'f7'] } },
    { id: 'plan', diagram: { fen: CLASSICAL, line: moves('b3b4 g6g5 b4c5 b6c5 a1b1') } },
  ],
};
