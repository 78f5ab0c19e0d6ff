import { promotes } from '../goals';
import type { Chapter } from '../model';

export const pieces: Chapter = {
  id: 'pieces',
  lessons: [
    {
      id: 'rook',
      picture: 'rook',
      steps: [
        { text: 'rook.first', fen: '8/8/8/8/8/8/3R4/8 w', stars: ['d7'], arrows: ['d2d7'] },
        { text: 'rook.stars', fen: '8/8/8/8/8/8/1R6/8 w', stars: ['b7', 'g7', 'g3', 'd3'] },
        {
          text: 'rook.capture',
          fen: '8/5s2/8/2p2p2/8/8/2R5/8 w',
          stars: ['c5', 'f5', 'f7'],
          arrows: ['c2c5'],
          done: 'rook.done',
        },
      ],
    },
    {
      id: 'king',
      picture: 'king',
      steps: [
        { text: 'king.first', fen: '8/8/8/8/8/8/3K4/8 w', stars: ['d3', 'e4', 'f4', 'f3'], arrows: ['d2d3'] },
        { text: 'king.danger', fen: '8/8/8/3pp3/8/4K3/8/8 w', stars: ['e6'], done: 'king.done' },
      ],
    },
    {
      id: 'queen',
      picture: 'queen',
      steps: [
        { text: 'queen.first', fen: '8/8/8/8/8/8/3M4/8 w', stars: ['e3', 'f4', 'e5'], arrows: ['d2e3'] },
        { text: 'queen.back', fen: '8/8/8/3p4/2p1M3/8/8/8 w', stars: ['d5', 'c4', 'c2'], done: 'queen.done' },
      ],
    },
    {
      id: 'bishop',
      picture: 'bishop',
      steps: [
        { text: 'bishop.first', fen: '8/8/8/8/8/8/3S4/8 w', stars: ['d3', 'e4', 'e5', 'd6'], arrows: ['d2d3'] },
        { text: 'bishop.back', fen: '8/8/4S3/8/8/8/8/8 w', stars: ['e4', 'd3'] },
        { text: 'bishop.beside', fen: '8/8/8/8/3Sp3/8/8/8 w', stars: ['e4'], done: 'bishop.done' },
      ],
    },
    {
      id: 'knight',
      picture: 'knight',
      steps: [
        { text: 'knight.first', fen: '8/8/8/8/8/3N4/8/8 w', stars: ['e5'], arrows: ['d3e5'] },
        { text: 'knight.stars', fen: '8/8/8/8/8/8/8/1N6 w', stars: ['c3', 'e4', 'f6', 'h5'] },
        {
          text: 'knight.jump',
          fen: '8/3s4/8/8/2ppp3/3N4/8/8 w',
          stars: ['c5', 'd7', 'f6'],
          done: 'knight.done',
        },
      ],
    },
    {
      id: 'pawn',
      picture: 'pawn',
      steps: [
        { text: 'pawn.first', fen: '8/8/8/8/8/4P3/8/8 w', stars: ['e4', 'e5'], arrows: ['e3e4'] },
        {
          text: 'pawn.capture',
          fen: '8/8/8/3pp3/3p4/2P5/8/8 w',
          stars: ['d4', 'e5'],
          arrows: ['c3d4'],
          done: 'pawn.done',
        },
      ],
    },
    {
      id: 'promotion',
      picture: 'promoted',
      steps: [
        { text: 'promotion.first', fen: '8/8/8/8/4P3/8/8/8 w', stars: ['e6'], done: 'promotion.turned' },
        { text: 'promotion.stars', fen: '8/8/8/2P5/8/8/8/8 w', stars: ['c6', 'd7', 'e6', 'f5'] },
        {
          text: 'promotion.game',
          fen: '6k1/5s2/p4pp1/1P6/5P2/6P1/5SK1/8 w',
          goal: promotes,
          miss: 'promotion.miss',
          done: 'promotion.done',
        },
      ],
    },
  ],
};
