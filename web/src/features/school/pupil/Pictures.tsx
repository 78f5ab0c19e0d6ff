import type { JSX } from 'preact';
import { backgrounds } from '../../../data/players';
import { Portrait } from '../../../ui/Portrait';
import './pictures.css';
import { text } from './text';

/** A code's digit 1 is the first. Printed cards depend on this order. */
const animals = ['elephant', 'tiger', 'frog', 'owl', 'fish', 'turtle', 'cat', 'rabbit', 'chick'] as const;

export const digits = animals.map((_, index) => String(index + 1));
export const CODE_LENGTH = 4;

export function Picture({ digit, size }: { digit: string; size: number }): JSX.Element {
  const index = Number(digit) - 1;
  const animal = animals[index] ?? 'elephant';
  return (
    <span class="picture">
      <Portrait animal={animal} background={backgrounds[index % backgrounds.length] ?? 'sky'} size={size} />
      <small>{text(`picture.${animal}`)}</small>
    </span>
  );
}

/** A picture code, as a teacher sees it and a card shows it. */
export function Pictures({ code, size }: { code: string; size: number }): JSX.Element {
  return (
    <ol class="pictures" aria-label={text('pictures')}>
      {Array.from(code, (digit, place) => (
        <li key={place}>
          <Picture digit={digit} size={size} />
        </li>
      ))}
    </ol>
  );
}
