import type { Topic } from '../model';
import { moves } from './positions';

const variant = 'makruk-competition';

/** Kar Ouk among the pages of Ouk, and the competition rules among those of Makruk. */
export const moreRules: Topic = {
  id: 'moreRules',
  points: [
    {
      id: 'firstCheck',
      only: 'ouk',
      diagram: { variant: 'kar-ouk', line: moves('b1d2 a6a5 d2e4 b6b5 e4d6'), shows: 'check' },
    },
    {
      id: 'guard',
      only: 'ouk',
      diagram: { variant: 'kar-ouk', fen: '4k3/8/p7/8/4N3/P7/8/3K4 b - - 0 30', rings: ['d6', 'f6'], arrows: ['e8f8'] },
    },
    { id: 'sameAsClub', only: 'ouk' },
    { id: 'competition', only: 'makruk' },
    {
      id: 'repetition',
      only: 'makruk',
      diagram: {
        variant,
        fen: '4k3/8/p7/8/8/P7/8/R3K3 w - - 0 40',
        line: moves('e1d1 e8d8 d1d2 d8e8 d2e1 e8d8 e1d1 d8e8 d1e1'),
        shows: 'repetition',
      },
    },
    { id: 'material', only: 'makruk' },
    { id: 'lastPawn', only: 'makruk' },
    { id: 'time', only: 'makruk' },
  ],
};
