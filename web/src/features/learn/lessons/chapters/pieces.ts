import { promotes } from '../goals';
import type { Chapter } from '../model';

export const pieces: Chapter = {
  id: 'pieces',
  lessons: [
    {
      id: 'rook',
      picture: 'rook',
      steps: [
        { text: 'rook.first', pieces: { d2: 'R' }, stars: ['d7'], arrows: ['d2d7'] },
        { text: 'rook.stars', pieces: { b2: 'R' }, stars: ['b7', 'g7', 'g3', 'd3'] },
        {
          text: 'rook.capture',
          pieces: { c2: 'R', c5: 'p', f5: 'p', f7: 's' },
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
        { text: 'king.first', pieces: { d2: 'K' }, stars: ['d3', 'e4', 'f4', 'f3'], arrows: ['d2d3'] },
        { text: 'king.danger', pieces: { e3: 'K', d5: 'p', e5: 'p' }, stars: ['e6'], done: 'king.done' },
      ],
    },
    {
      id: 'queen',
      picture: 'queen',
      steps: [
        { text: 'queen.first', pieces: { d2: 'M' }, stars: ['e3', 'f4', 'e5'], arrows: ['d2e3'] },
        { text: 'queen.back', pieces: { e4: 'M', d5: 'p', c4: 'p' }, stars: ['d5', 'c4', 'c2'], done: 'queen.done' },
      ],
    },
    {
      id: 'bishop',
      picture: 'bishop',
      steps: [
        { text: 'bishop.first', pieces: { d2: 'S' }, stars: ['d3', 'e4', 'e5', 'd6'], arrows: ['d2d3'] },
        { text: 'bishop.back', pieces: { e6: 'S' }, stars: ['e4', 'd3'] },
        { text: 'bishop.beside', pieces: { d4: 'S', e4: 'p' }, stars: ['e4'], done: 'bishop.done' },
      ],
    },
    {
      id: 'knight',
      picture: 'knight',
      steps: [
        { text: 'knight.first', pieces: { d3: 'N' }, stars: ['e5'], arrows: ['d3e5'] },
        { text: 'knight.stars', pieces: { b1: 'N' }, stars: ['c3', 'e4', 'f6', 'h5'] },
        {
          text: 'knight.jump',
          pieces: { d3: 'N', c4: 'p', d4: 'p', e4: 'p', d7: 's' },
          stars: ['c5', 'd7', 'f6'],
          done: 'knight.done',
        },
      ],
    },
    {
      id: 'pawn',
      picture: 'pawn',
      steps: [
        { text: 'pawn.first', pieces: { e3: 'P' }, stars: ['e4', 'e5'], arrows: ['e3e4'] },
        {
          text: 'pawn.capture',
          pieces: { c3: 'P', d4: 'p', d5: 'p', e5: 'p' },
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
        { text: 'promotion.first', pieces: { e4: 'P' }, stars: ['e6'], done: 'promotion.turned' },
        { text: 'promotion.stars', pieces: { c5: 'P' }, stars: ['c6', 'd7', 'e6', 'f5'] },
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
