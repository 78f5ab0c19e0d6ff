import { all, follows, leaps, losesNothing, mates, moves, promotes, reaches, takes } from '../goals';
import type { Chapter, Problem } from '../model';

const PAWNS = 'e3e4 d6d5 f3f4 c6c5';
const KNIGHTS = `${PAWNS} b1d2 g8e7 g1f3 b8c6`;
const QUEENS = `${KNIGHTS} e1f2 d8c7 f2e3 c7d6`;

/** Two moves of the opening, in either order if they can be, with Black's replies. */
function book(arrows: [string, string], replies: [string, string]): Omit<Problem, 'text'> {
  return {
    arrows,
    goal: follows(arrows),
    lines: [`* ${replies[0]} * ${replies[1]}`],
    claim: 'sound',
    miss: 'opening.miss',
  };
}

export const strategy: Chapter = {
  id: 'strategy',
  lessons: [
    {
      id: 'centre',
      picture: 'pawn',
      steps: [
        { text: 'centre.first', rings: ['d4', 'e4'], goal: reaches('d4', 'e4'), claim: 'sound', miss: 'centre.miss' },
        {
          text: 'centre.beside',
          opening: 'e3e4 d6d5',
          goal: all(moves('pawn'), reaches('d4', 'f4')),
          claim: 'sound',
          miss: 'centre.notBeside',
        },
        {
          text: 'centre.retake',
          opening: 'e3e4 d6d5 b1d2 d5e4',
          goal: takes('pawn'),
          claim: 'sound',
          miss: 'centre.notRetaken',
          done: 'centre.done',
        },
      ],
    },
    {
      id: 'timing',
      picture: 'queen',
      only: 'ouk',
      steps: [
        {
          text: 'timing.queen',
          opening: 'e3e4 d6d5 d3d4 c6c5',
          rings: ['d4'],
          goal: all(moves('queen'), leaps),
          claim: 'sound',
          miss: 'leaps.notQueen',
        },
        {
          text: 'timing.king',
          opening: 'e3e4 d6d5 d3d4 a8a7 e1e3 a7d7',
          arrows: ['d7d1'],
          goal: all(moves('king'), leaps),
          claim: 'sound',
          miss: 'leaps.notKing',
          done: 'timing.done',
        },
      ],
    },
    {
      id: 'files',
      picture: 'rook',
      steps: [
        {
          text: 'files.open',
          fen: 'r5k1/5s2/ppp1ppp1/3p4/2PP4/PP2PPP1/4SK2/2R5 w',
          rings: ['c1'],
          lines: ['* c6d5'],
          goal: takes('pawn'),
          done: 'files.opened',
          claim: 'sound',
          miss: 'files.notOpened',
        },
        {
          text: 'files.take',
          fen: 'r5k1/5s2/pp2ppp1/3p3p/3P3P/PP2PPP1/4SK2/7R w',
          goal: reaches('c1'),
          claim: 'sound',
          miss: 'files.notTaken',
        },
        {
          text: 'files.enter',
          fen: 'r5k1/5s2/1p2ppp1/p2p3p/3P3P/PP2PPP1/4SK2/2R5 w',
          rings: ['b6'],
          goal: reaches('c6'),
          claim: 'sound',
          miss: 'files.notEntered',
          done: 'files.done',
        },
      ],
    },
    {
      id: 'trades',
      picture: 'rook',
      steps: [
        {
          text: 'trades.keep',
          fen: 'r5k1/5s2/1p1p1pp1/2n5/2R1P3/5PP1/3NSK2/8 b',
          opening: 'b6b5',
          goal: losesNothing,
          claim: 'rescue',
          mistakes: { c4c5: 'fault.guarded' },
        },
        {
          text: 'trades.gain',
          fen: 'r1n3k1/6s1/p4pp1/3N4/8/P4PP1/5SK1/2R5 w',
          lines: ['c1c8 a8c8 d5e7 g8f7 *'],
          goal: takes('rook'),
          claim: 'gain',
          then: 'trades.fork',
          miss: 'trades.miss',
          done: 'trades.done',
        },
      ],
    },
    {
      id: 'ending',
      picture: 'promoted',
      steps: [
        {
          text: 'ending.safe',
          fen: '8/5sk1/8/1P4P1/3S4/4K3/8/8 w',
          goal: all(promotes, losesNothing),
          miss: 'promotion.miss',
        },
        { text: 'ending.mate', fen: '8/5KM~k/8/p5P1/P7/8/8/8 w', goal: mates, claim: 'mate' },
        {
          text: 'ending.net',
          fen: 'k7/M~7/1K6/2P4p/8/8/8/8 w',
          lines: ['c5c6m h5h4 *'],
          goal: mates,
          claim: 'mate',
          then: 'then.mate',
          done: 'ending.done',
        },
      ],
    },
    {
      id: 'opening',
      picture: 'knight',
      steps: [
        { text: 'opening.pawns', ...book(['e3e4', 'f3f4'], ['d6d5', 'c6c5']) },
        { text: 'opening.knights', opening: PAWNS, ...book(['b1d2', 'g1f3'], ['g8e7', 'b8c6']) },
        { text: 'opening.queen', only: 'makruk', opening: KNIGHTS, ...book(['e1f2', 'f2e3'], ['d8c7', 'c7d6']) },
        {
          text: 'opening.leap',
          only: 'ouk',
          opening: KNIGHTS,
          arrows: ['e1e3'],
          lines: ['* d8d6'],
          goal: follows(['e1e3']),
          claim: 'sound',
          miss: 'opening.miss',
        },
        { text: 'opening.bishops', opening: QUEENS, ...book(['c1c2', 'f1e2'], ['f8f7', 'c8d7']), done: 'opening.done' },
      ],
    },
  ],
};
