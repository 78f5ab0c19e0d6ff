import { all, checks, ends, losesNothing, mates, moves, not, takes } from '../goals';
import type { Chapter } from '../model';

export const kings: Chapter = {
  id: 'kings',
  lessons: [
    {
      id: 'check',
      picture: 'rook',
      steps: [
        { text: 'check.rook', fen: '6k1/5s2/5pp1/8/8/5PP1/5K2/2R5 w', rings: ['g8'], goal: checks, miss: 'check.miss' },
        { text: 'check.bishop', fen: '8/8/p3k2p/8/3SK2P/P7/8/8 w', goal: checks, miss: 'check.miss' },
        {
          text: 'check.safe',
          fen: '4k3/2s5/3pp3/8/4N3/4PP2/4K3/8 w',
          goal: all(checks, losesNothing),
          miss: 'check.miss',
          done: 'check.done',
        },
      ],
    },
    {
      id: 'escape',
      picture: 'king',
      steps: [
        { text: 'escape.move', fen: 'r3k3/5s2/5pp1/8/8/5PP1/6SR/4K3 b', opening: 'a8a1', goal: moves('king') },
        {
          text: 'escape.block',
          fen: 'r5k1/5s2/5pp1/8/8/4PP2/8/1NSK4 b',
          opening: 'a8d8',
          goal: not(moves('king')),
          miss: 'escape.notBlock',
          done: 'escape.blocked',
        },
        {
          text: 'escape.capture',
          fen: '4k3/5s2/6p1/r7/5N2/6P1/8/2SK4 b',
          opening: 'a5d5',
          goal: takes('rook'),
          claim: 'gain',
          miss: 'escape.notCapture',
        },
        {
          text: 'escape.choose',
          fen: '1r2k3/3s4/1p2pp1p/3n4/8/1P1PP2P/1S2K3/7R b',
          opening: 'd5c3',
          goal: takes('knight'),
          claim: 'gain',
          miss: 'escape.notCapture',
          done: 'escape.done',
        },
      ],
    },
    {
      id: 'mate',
      picture: 'king',
      steps: [
        {
          text: 'mate.rook',
          fen: '4k3/8/4K3/7p/8/8/8/R7 w',
          rings: ['d7', 'e7', 'f7'],
          goal: mates,
          claim: 'mate',
          done: 'mate.won',
        },
        {
          text: 'mate.rooks',
          fen: '6k1/R7/5pp1/8/8/6P1/5K2/1R6 w',
          goal: mates,
          claim: 'mate',
          mistakes: { a7a8: 'mate.leftGuard' },
        },
        { text: 'mate.bishop', fen: '7k/8/5SK1/p7/8/8/8/8 w', goal: mates, claim: 'mate', done: 'mate.done' },
      ],
    },
    {
      id: 'stalemate',
      picture: 'king',
      steps: [
        {
          text: 'stalemate.see',
          fen: 'k7/8/1K6/4N2p/7P/8/8/8 w',
          rings: ['b8'],
          goal: ends('stalemate'),
          miss: 'stalemate.miss',
          done: 'stalemate.seen',
        },
        { text: 'stalemate.avoid', fen: 'k7/2M~5/1KM~5/7p/7P/8/8/8 w', goal: mates, claim: 'mate' },
        {
          text: 'stalemate.again',
          fen: '7k/5K2/8/p7/P7/8/6R1/8 w',
          goal: mates,
          claim: 'mate',
          done: 'stalemate.done',
        },
      ],
    },
  ],
};
