import type { JSX } from 'preact';
import { placeOf } from '../../data/journey/places';
import { creatureOf } from './creatures';
import './opponents.css';

const pictures = import.meta.glob<string>('./*/*.svg', { query: '?no-inline', import: 'default', eager: true });

/** An opponent's portrait. It is decoration: the name stands beside it. */
export function Creature({ rung, size }: { rung: number; size: number }): JSX.Element {
  const picture = pictures[`./portraits/${creatureOf(rung)}.svg`];
  return <img class={`creature ${placeOf(rung)}`} src={picture} alt="" width={size} height={size} />;
}

/** The stretch of river where an opponent lives. It fills the element that it is in. */
export function Scene({ rung }: { rung: number }): JSX.Element {
  return <img class="scene" src={pictures[`./scenes/${placeOf(rung)}.svg`]} alt="" />;
}
