import type { Topic } from '../model';
import { CLASSICAL, IN_CHECK, MATE_OR_CAPTURE, moves, rank } from './positions';

export const games: Topic = {
  id: 'games',
  points: [
    { id: 'two', diagram: {} },
    { id: 'differences', diagram: { variant: 'ouk-casual', arrows: ['d1b2', 'd1f2'] } },
    { id: 'history', diagram: { rings: ['a1', 'b1', 'd1', 'g1', 'h1'] } },
    { id: 'sian', diagram: { fen: CLASSICAL } },
  ],
};

export const goal: Topic = {
  id: 'goal',
  points: [
    { id: 'mate', diagram: { fen: MATE_OR_CAPTURE, line: ['a5a8'], shows: 'checkmate' } },
    { id: 'turns', diagram: { line: moves('e3e4 d6d5 e4d5 e6d5') } },
    { id: 'check', diagram: { fen: '4k3/8/6p1/r7/5N2/6P1/8/2SK4 b - - 0 30', line: ['a5d5'], shows: 'check' } },
    { id: 'move', diagram: { fen: IN_CHECK, movesFrom: 'd1', shows: 'check' } },
    { id: 'block', diagram: { fen: IN_CHECK, line: ['c1d2'] } },
    { id: 'capture', diagram: { fen: IN_CHECK, line: ['f4d5'] } },
    { id: 'stalemate', diagram: { fen: 'k7/2M5/1K6/7p/7P/8/8/8 b - - 1 60', rings: ['a8'], shows: 'stalemate' } },
  ],
};

export const setup: Topic = {
  id: 'setup',
  points: [
    { id: 'board', diagram: { rings: ['e4'] } },
    { id: 'back', diagram: { rings: ['a1', 'b1', 'c1', 'f1', 'g1', 'h1'] } },
    { id: 'royals', diagram: { rings: ['d1', 'e1', 'd8', 'e8'] } },
    { id: 'pawns', diagram: { rings: rank(3) } },
  ],
};

export const pieces: Topic = {
  id: 'pieces',
  points: [
    { id: 'king', diagram: { fen: '4k3/8/8/8/3K4/8/8/8 w - - 0 40', movesFrom: 'd4' } },
    { id: 'queen', diagram: { fen: '4k3/8/8/8/3M4/8/8/K7 w - - 0 40', movesFrom: 'd4' } },
    { id: 'bishop', diagram: { fen: '4k3/8/8/8/3S4/8/8/K7 w - - 0 40', movesFrom: 'd4' } },
    { id: 'knight', diagram: { fen: '4k3/8/8/3p4/3NP3/8/8/K7 w - - 0 40', movesFrom: 'd4' } },
    { id: 'rook', diagram: { fen: '4k3/8/3p4/8/3R2P1/8/8/K7 w - - 0 40', movesFrom: 'd4' } },
    { id: 'pawn', diagram: { fen: '4k3/8/8/4p3/3P4/8/8/K7 w - - 0 40', movesFrom: 'd4' } },
    { id: 'names', table: 'names' },
  ],
};

export const promotion: Topic = {
  id: 'promotion',
  points: [
    { id: 'sixth', diagram: { fen: '6k1/8/8/2P5/5p2/8/8/1K6 w - - 0 40', line: moves('c5c6m f4f3m') } },
    { id: 'queen', diagram: { fen: '6k1/8/2M~5/8/8/5m~2/8/1K6 w - - 0 41', movesFrom: 'c6' } },
    { id: 'capture', diagram: { fen: '6k1/8/3n2p1/2P5/8/8/8/1K6 w - - 0 40', line: ['c5d6m'] } },
  ],
};
