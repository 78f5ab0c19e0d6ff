import { all, avoidsMate, counts, ends, follows, leaps, mates, moves, not } from '../goals';
import type { Chapter, Goal } from '../model';

/** Black's king is the `e` among a FEN's leap rights. */
const endsKingLeap: Goal = ({ position }) => !position.fen.split(' ')[2]?.includes('e');

export const rules: Chapter = {
  id: 'rules',
  lessons: [
    {
      id: 'leaps',
      picture: 'queen',
      variants: { makruk: 'makruk-old' },
      steps: [
        { text: 'leaps.king', rings: ['d1'], goal: all(moves('king'), leaps), miss: 'leaps.notKing' },
        {
          text: 'leaps.clear',
          arrows: ['e3e4'],
          lines: ['* d6d5 *'],
          goal: follows(['e3e4', 'e1e3']),
          then: 'leaps.queen',
          miss: 'leaps.notQueen',
          done: 'leaps.done',
        },
      ],
    },
    {
      id: 'clubLeaps',
      picture: 'king',
      only: 'ouk',
      variants: { ouk: 'ouk' },
      steps: [
        {
          text: 'clubLeaps.king',
          opening: 'c3c4 c6c5 e3e4 e6e5',
          rings: ['d1'],
          goal: all(moves('king'), leaps),
          miss: 'leaps.notKing',
        },
        {
          text: 'clubLeaps.queen',
          opening: 'e3e4 d6d5 g1e2 c6c5',
          rings: ['e1'],
          goal: all(moves('queen'), leaps),
          miss: 'leaps.notQueen',
        },
        {
          text: 'clubLeaps.rook',
          opening: 'e3e4 e6e5 a1a2 c6c5',
          rings: ['e8'],
          goal: endsKingLeap,
          miss: 'clubLeaps.miss',
          done: 'clubLeaps.done',
        },
      ],
    },
    {
      id: 'bareKing',
      picture: 'king',
      only: 'ouk',
      steps: [
        {
          text: 'bareKing.see',
          fen: '4k3/8/8/R6p/8/4K3/8/8 w',
          rings: ['h5'],
          goal: ends('bare-king'),
          miss: 'fault.notRinged',
          done: 'bareKing.seen',
        },
        { text: 'bareKing.mate', fen: '2k5/8/2K5/8/4p2R/8/8/8 w', goal: mates, claim: 'mate' },
        {
          text: 'bareKing.rescue',
          fen: '6rk/r6s/5M~2/8/8/8/8/3K4 w',
          lines: ['f6g7 h8g7'],
          claim: 'rescue',
          miss: 'bareKing.miss',
          done: 'bareKing.done',
        },
      ],
    },
    {
      id: 'pieceCount',
      picture: 'rook',
      variants: { ouk: 'ouk' },
      steps: [
        {
          text: 'pieceCount.start',
          fen: '4k3/8/8/R6p/8/8/8/1R2K3 w',
          rings: ['h5'],
          goal: counts('piece'),
          miss: 'fault.notRinged',
          done: 'pieceCount.started',
        },
        {
          text: 'pieceCount.chase',
          fen: { ouk: '6k1/8/R7/8/8/8/8/1R2K3 w - 14 11 60', makruk: '6k1/8/R7/8/8/8/8/1R2K3 w - 16 13 60' },
          lines: ['a6a7 g8f8 *', 'b1b7 g8f8 *'],
          goal: mates,
          claim: 'mate',
          then: 'then.mate',
          done: 'pieceCount.inTime',
        },
        {
          text: 'pieceCount.run',
          fen: { ouk: '8/8/8/8/8/4k3/r7/5K2 w - 30 28 70', makruk: '8/8/8/8/8/4k3/r7/5K2 w - 32 30 70' },
          lines: ['* e3f3 *'],
          goal: avoidsMate,
          claim: 'rescue',
          then: 'pieceCount.last',
          done: 'pieceCount.done',
        },
      ],
    },
    {
      id: 'boardCount',
      picture: 'bishop',
      variants: { ouk: 'ouk' },
      steps: [
        {
          text: 'boardCount.start',
          fen: '8/8/2smk3/r7/8/4S3/4K3/8 w',
          offersCount: true,
          goal: counts('board'),
          miss: 'boardCount.miss',
          done: 'boardCount.started',
        },
        {
          text: 'boardCount.chase',
          fen: { ouk: '7k/R7/5N2/8/2m5/8/5K2/8 w - 126 125 120', makruk: '7k/R7/5N2/8/2m5/8/5K2/8 w - 128 127 120' },
          goal: mates,
          claim: 'mate',
          done: 'boardCount.done',
        },
      ],
    },
    {
      id: 'simpleCount',
      picture: 'knight',
      only: 'makruk',
      variants: { makruk: 'makruk-school' },
      steps: [
        {
          text: 'simpleCount.start',
          fen: '6k1/8/5pp1/1n6/8/5PP1/5K2/1R6 w',
          rings: ['b5'],
          goal: counts('simple'),
          miss: 'fault.notRinged',
          done: 'simpleCount.started',
        },
        {
          text: 'simpleCount.end',
          fen: '6k1/8/5pp1/8/3r4/4MPP1/5K2/8 w',
          rings: ['d4'],
          goal: not(counts('simple')),
          miss: 'fault.notRinged',
          done: 'simpleCount.done',
        },
      ],
    },
  ],
};
