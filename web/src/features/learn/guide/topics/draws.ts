import type { Diagram, Topic } from '../model';
import { MATE_OR_CAPTURE, TWO_ROOKS, moves } from './positions';

const LOCKED = '8/4k3/2n5/1p1p1p1p/1P1P1P1P/2S2N2/4K3/8';

// Boards that both games use, each under its own rule set.
const dead: Diagram = { fen: '8/4k3/8/2m5/4N3/4K3/8/8 w - - 0 60', line: ['e4c5'], shows: 'dead-position' };
const quiet: Diagram = { fen: `${LOCKED} w - - 126 110`, line: moves('e2d3 e7d6'), shows: 'no-progress' };
const pieceCount: Diagram = { fen: '8/4k3/n7/8/R7/8/8/1R2K3 w - - 0 50', line: ['a4a6'] };
const boardCount: Diagram = {
  fen: '8/4k3/3s4/8/8/2SN4/4K3/7R b - - 0 50',
  line: moves('count-start e7e6 h1h6 e6d7 c3c4 d7e7'),
};
const stop: Diagram = {
  fen: '8/4k3/3s4/5n2/8/1R6/4K3/4M3 b - - 0 50',
  line: moves('count-start f5d4 e2d3 d4b3 e1f2 count-stop e7e6'),
};

/** The bare king's moves are numbers 5 to 8. That draws in Ouk, while Makruk leaves White one more move. */
const CHASE = moves('e7d7 b1b7 d7c8 b7h7 c8b8 a6g6 b8c8');

export const draws: Topic = {
  id: 'draws',
  points: [
    { id: 'bare', only: 'ouk', diagram: { fen: MATE_OR_CAPTURE, line: ['a5h5'], shows: 'bare-king' } },
    { id: 'mateFirst', only: 'ouk', diagram: { fen: MATE_OR_CAPTURE, line: ['a5a8'], shows: 'checkmate' } },
    { id: 'stalemate', diagram: { fen: 'k7/8/1K1M4/7p/7P/8/8/8 w - - 0 60', line: ['d6c7'], shows: 'stalemate' } },
    { id: 'deadOuk', only: 'ouk', diagram: { variant: 'ouk', ...dead } },
    { id: 'deadMakruk', only: 'makruk', diagram: dead },
    {
      id: 'repetition',
      diagram: { line: moves('b1d2 g8e7 d2b1 e7g8 b1d2 g8e7 d2b1 e7g8'), shows: 'repetition' },
    },
    { id: 'quietOuk', only: 'ouk', diagram: quiet },
    { id: 'quietMakruk', only: 'makruk', diagram: { variant: 'makruk-school', ...quiet } },
    {
      id: 'countOuk',
      only: 'ouk',
      diagram: { variant: 'ouk', fen: '8/8/4k3/R7/8/8/8/1R2K3 b - 14 14 53', line: ['e6d6'], shows: 'count' },
    },
    {
      id: 'countMakruk',
      only: 'makruk',
      diagram: { variant: 'makruk', fen: '8/8/4k3/R7/8/8/8/1R2K3 b - 16 16 54', line: ['e6d6'], shows: 'count' },
    },
    { id: 'agreement', diagram: { fen: `${LOCKED} w - - 10 52` } },
    { id: 'time' },
    { id: 'length' },
  ],
};

export const counting: Topic = {
  id: 'counting',
  points: [
    {
      id: 'why',
      diagram: { fen: '8/8/4k3/7p/7P/8/8/R3K3 w - - 0 50', line: moves('a1a6 e6e5 a6a5 e5e4 a5a4 e4f5') },
    },
    { id: 'piecesOuk', only: 'ouk', diagram: { variant: 'ouk', ...pieceCount } },
    { id: 'piecesMakruk', only: 'makruk', diagram: pieceCount },
    { id: 'limits', table: 'limits' },
    {
      id: 'exampleOuk',
      only: 'ouk',
      diagram: { variant: 'ouk', fen: `${TWO_ROOKS} b - 14 8 50`, line: CHASE, shows: 'count' },
    },
    {
      id: 'inTime',
      only: 'ouk',
      diagram: {
        variant: 'ouk',
        fen: `${TWO_ROOKS} b - 14 8 50`,
        line: moves('e7f7 b1b7 f7e8 a6a8'),
        shows: 'checkmate',
      },
    },
    {
      id: 'exampleMakruk',
      only: 'makruk',
      diagram: { variant: 'makruk', fen: `${TWO_ROOKS} b - 16 8 50`, line: [...CHASE, 'g6g8'], shows: 'checkmate' },
    },
    { id: 'boardOuk', only: 'ouk', diagram: { variant: 'ouk', ...boardCount } },
    { id: 'boardMakruk', only: 'makruk', diagram: boardCount },
    { id: 'stopOuk', only: 'ouk', diagram: { variant: 'ouk', ...stop } },
    { id: 'stopMakruk', only: 'makruk', diagram: stop },
    {
      id: 'pawns',
      only: 'ouk',
      diagram: { variant: 'ouk', fen: '8/4k3/8/P7/8/8/8/1R2K3 b - - 0 50', line: moves('count-start e7d7 a5a6m d7c6') },
    },
    {
      id: 'simple',
      only: 'makruk',
      diagram: { variant: 'makruk-school', fen: '8/4k3/n2m2p1/8/R7/6P1/8/4K3 w - - 0 50', line: moves('a4a6 d6e5') },
    },
  ],
};

const MATE_IN_14 = '8/8/8/4k3/8/7R/8/5K2 w';

export const mates: Topic = {
  id: 'mates',
  points: [
    { id: 'table', table: 'mates' },
    { id: 'lateOuk', only: 'ouk', diagram: { variant: 'ouk', fen: MATE_IN_14 } },
    { id: 'lateMakruk', only: 'makruk', diagram: { variant: 'makruk', fen: MATE_IN_14 } },
  ],
};
