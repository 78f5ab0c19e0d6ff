import type { JSX } from 'preact';
import type { BadgeName } from '../../data/journey/badges';
import './awards.css';

const [red, blue, green, purple, orange] = ['#c4452b', '#2478b0', '#3a8748', '#7d55a8', '#d9741c'];

/** Each medal's colour, and its line drawing on a 24 × 24 grid. */
const designs: Record<BadgeName, [color: string, drawing: string]> = {
  firstWin: [red, 'M7 4h10v6a5 5 0 0 1-10 0zm0 2H3.5c0 4 1.5 5.5 4 6M17 6h3.5c0 4-1.5 5.5-4 6M12 15v5m-4 0h8'],
  friend: [green, 'M12 20C2 13 2 5 7.5 5c2 0 3.5 1 4.5 3 1-2 2.5-3 4.5-3C22 5 22 13 12 20z'],
  bothGames: [blue, 'M8.5 6.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zm7 0a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11z'],
  threeInARow: [orange, 'M6 8.5l6-5 6 5M6 14l6-5 6 5M6 19.5l6-5 6 5'],
  persistent: [green, 'M12 21v-9c0-5 3-7 8-7 0 5-3 7-8 7m0 3c-5 0-8-2-8-7 5 0 8 2 8 7M7 21h10'],
  wholePlace: [purple, 'm12 3 2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9-5.3 2.9 1.1-6-4.4-4.2 6-.8z'],
  swift: [orange, 'M13.5 2.5 5 13.5h6l-1 8 9-11.5h-6z'],
  knightMate: [red, 'M7 21c0-5 5-6 5-10l-5 2.5L4 11l5-6V2.5L12 4.5c8 1 7 10 7 16.5zM10 8h.1'],
  pawnMate: [blue, 'M22 12C18 5 10 5 6 12c4 7 12 7 16 0zM6 12 2 7.5v9zm11-1h.1M13 9q-2 3 0 6'],
  promoter: [purple, 'M4.5 18 3 7l5.5 4.5L12 4.5l3.5 7L21 7l-1.5 11z'],
  comeback: [red, 'M3 8l6 10L20 5m-6 0h6v6'],
  inTime: [blue, 'M6 3h12M6 21h12M7.5 3c0 9 9 9 9 18m0-18c0 9-9 9-9 18'],
  heldOut: [green, 'M12 3l8 3c0 8-2 12-8 15-6-3-8-7-8-15zm-3 8.5 2.5 2.5 4-5'],
  lessons: [blue, 'M12 7c-2-2-5-2.5-9-2v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2v13'],
  puzzles: [orange, 'M9.5 21h5M9 17.5c0-3-3-4-3-8.5a6 6 0 0 1 12 0c0 4.5-3 5.5-3 8.5z'],
  endgames: [green, 'M6 21V4c4-2 7 3 13 0v9c-6 3-9-2-13 0'],
  week: [
    orange,
    'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm0-6v2.5m0 15V22M2 12h2.5m15 0H22M5 5l1.7 1.7m10.6 10.6L19 19M5 19l1.7-1.7M17.3 6.7 19 5',
  ],
  month: [purple, 'M10 3.5a9 9 0 1 0 10.5 11A8 8 0 0 1 10 3.5zM17 4.5v4m-2-2h4'],
  expert: [red, 'M7 4h10l4.5 6L12 21 2.5 10zm-4.5 6h19M9 10l3 11 3-11'],
  source: [purple, 'M2 19 10 5l4.5 8L17 10l5 9zm5-8.5 3 2 2.5-3'],
};

const RIBBONS = 'M13 32 8 50l7-2.5 4 6 5-17.5 5 17.5 4-6 7 2.5-5-18';

/** A badge's picture. It is decoration: the name stands beside it. */
export function Medal({ name, size }: { name: BadgeName; size: number }): JSX.Element {
  const [color, drawing] = designs[name];
  return (
    <svg class="medal" viewBox="0 0 48 55" height={size} width={(size * 48) / 55} aria-hidden="true">
      <path d={RIBBONS} fill={color} />
      <circle cx="24" cy="23" r="21" fill="#fbc531" />
      <circle cx="24" cy="23" r="16.5" fill={color} />
      <path d={drawing} transform="translate(12 11)" fill="none" stroke="#fffaea" stroke-width="2" />
    </svg>
  );
}
