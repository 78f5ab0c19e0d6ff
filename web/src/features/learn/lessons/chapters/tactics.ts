import { losesNothing, mates, takes } from '../goals';
import type { Chapter, Problem } from '../model';

type Ending = Pick<Problem, 'goal' | 'claim' | 'then'>;

const winsRook: Ending = { goal: takes('rook'), claim: 'gain', then: 'then.rook' };
const winsKnight: Ending = { goal: takes('knight'), claim: 'gain', then: 'then.knight' };

export const tactics: Chapter = {
  id: 'tactics',
  lessons: [
    {
      id: 'values',
      picture: 'pawn',
      steps: [
        {
          text: 'values.most',
          fen: '6k1/5s2/2r2pp1/8/3N4/1m3PP1/5SK1/8 w',
          lines: ['d4c6'],
          claim: 'gain',
          mistakes: { d4b3: 'values.less' },
          miss: 'values.miss',
        },
        {
          text: 'values.free',
          fen: 'r5k1/4s3/3n1pp1/8/1s1R1P2/6P1/5SK1/5N2 w',
          lines: ['d4b4'],
          claim: 'gain',
          mistakes: { d4d6: 'fault.guarded' },
          miss: 'values.miss',
        },
        {
          text: 'values.cheapest',
          fen: 'r5k1/5s2/p3ppp1/3n4/4P3/P4PP1/5SK1/3R4 w',
          lines: ['e4d5'],
          claim: 'gain',
          mistakes: { d1d5: 'fault.guarded' },
          miss: 'values.miss',
          done: 'values.done',
        },
      ],
    },
    {
      id: 'defend',
      picture: 'bishop',
      steps: [
        {
          text: 'defend.move',
          fen: 'r5k1/5s2/1p1p1pp1/8/2R5/3P1PP1/5SK1/8 b',
          opening: 'b6b5',
          arrows: ['b5c4'],
          goal: losesNothing,
          claim: 'rescue',
        },
        {
          text: 'defend.guard',
          fen: 'r5k1/4ns2/5pp1/8/2N5/5PP1/4SK2/7R b',
          opening: 'a8c8',
          arrows: ['c8c4'],
          goal: losesNothing,
          claim: 'rescue',
        },
        {
          text: 'defend.mate',
          fen: '8/6sk/6pp/N2n4/4S3/5nPP/1r6/2R4K w',
          arrows: ['b2h2'],
          lines: ['e4f3'],
          claim: 'rescue',
          done: 'defend.done',
        },
      ],
    },
    {
      id: 'fork',
      picture: 'knight',
      steps: [
        {
          text: 'fork.first',
          fen: '2r3k1/6s1/p4pp1/3N4/8/P4PP1/5SK1/8 w',
          rings: ['c8', 'g8'],
          lines: ['d5e7 g8f7 *'],
          ...winsRook,
          mistakes: { d5b6: 'fork.single' },
          miss: 'fork.miss',
        },
        {
          text: 'fork.find',
          fen: '8/3r1s2/pp2p1k1/7p/2N4P/PP2PP2/4SK2/8 w',
          lines: ['c4e5 g6f5 *'],
          ...winsRook,
          mistakes: { c4b6: 'fork.single' },
          miss: 'fork.miss',
          done: 'fork.done',
        },
      ],
    },
    {
      id: 'moreForks',
      picture: 'pawn',
      steps: [
        {
          text: 'moreForks.pawn',
          fen: '8/5s2/p4pp1/2r1k3/8/P1PP2P1/3SK3/7R w',
          rings: ['c5', 'e5'],
          lines: ['d3d4 e5d5 *'],
          ...winsRook,
          miss: 'fork.miss',
        },
        {
          text: 'moreForks.bishop',
          fen: '8/8/p1r1k1p1/7p/3SP2P/P3K1P1/8/8 w',
          lines: ['d4d5 e6d7 *'],
          ...winsRook,
          miss: 'fork.miss',
        },
        {
          text: 'moreForks.rook',
          fen: '8/1n4k1/r4pp1/p7/8/P4PP1/5SK1/3R4 w',
          lines: ['d1d7 g7h6 *'],
          ...winsKnight,
          miss: 'fork.miss',
          done: 'moreForks.done',
        },
      ],
    },
    {
      id: 'pin',
      picture: 'rook',
      steps: [
        {
          text: 'pin.first',
          fen: '4k3/1s6/pp4p1/8/4n3/PP4P1/6K1/R7 w',
          rings: ['e4', 'e8'],
          lines: ['a1e1 b7c6 *'],
          ...winsKnight,
          miss: 'pin.miss',
        },
        {
          text: 'pin.attack',
          fen: 'r3k3/8/p2p2p1/4n3/8/P4PP1/5SK1/4R3 w',
          rings: ['e5'],
          lines: ['f3f4 e8f7 f4e5'],
          ...winsKnight,
          mistakes: { e1e5: 'fault.guarded' },
          miss: 'pin.notAttacked',
        },
        {
          text: 'pin.guard',
          fen: 'r3k3/4s3/p2n2p1/8/2N5/P5P1/5SK1/4R3 w',
          rings: ['e7'],
          lines: ['c4d6'],
          claim: 'gain',
          miss: 'pin.notTaken',
          done: 'pin.done',
        },
      ],
    },
    {
      id: 'skewer',
      picture: 'rook',
      steps: [
        {
          text: 'skewer.first',
          fen: '8/4k2r/p4pp1/8/8/P4PP1/6K1/1R6 w',
          rings: ['e7', 'h7'],
          lines: ['b1b7 e7d6 *'],
          ...winsRook,
          miss: 'skewer.miss',
        },
        {
          text: 'skewer.find',
          fen: '3r4/8/p5p1/3k4/8/P5P1/5K2/7R w',
          lines: ['h1d1 d5e4 *'],
          ...winsRook,
          miss: 'skewer.miss',
          done: 'skewer.done',
        },
      ],
    },
    {
      id: 'discovery',
      picture: 'knight',
      steps: [
        {
          text: 'discovery.first',
          fen: '4k3/6s1/r5pp/8/4N3/6PP/6K1/4R3 w',
          rings: ['a6'],
          arrows: ['e1e8'],
          lines: ['e4c5 e8f7 *'],
          ...winsRook,
          miss: 'discovery.notRook',
        },
        {
          text: 'discovery.attack',
          fen: '3r2k1/8/p5ps/3NP3/8/P5P1/6K1/3R4 w',
          lines: ['d5f6 g8f7 *', 'd5e7 g8f7 *'],
          ...winsRook,
          miss: 'discovery.notCheck',
        },
        {
          text: 'discovery.double',
          fen: '6rk/6s1/5p2/8/7N/5PP1/5K2/7R w',
          goal: mates,
          claim: 'mate',
          done: 'discovery.done',
        },
      ],
    },
  ],
};
