import type { JSX } from 'preact';
import type { TieBreak } from '../../../platform/wasm/events';
import { Icon } from '../../../ui/Icon';
import { Select } from '../fields';
import { text } from '../text';

const all: TieBreak[] = ['direct-encounter', 'progressive', 'buchholz', 'buchholz-cut', 'sonneborn-berger', 'wins'];

interface Props {
  isSwiss: boolean;
  order: TieBreak[];
  onChange: (order: TieBreak[]) => void;
}

/** One choice for each place in the order, and one more. The others move down to make room. */
export function TieBreakOrder({ isSwiss, order, onChange }: Props): JSX.Element {
  const offered = all.filter((tieBreak) => isSwiss || !tieBreak.startsWith('buchholz'));
  const used = order.filter((tieBreak) => offered.includes(tieBreak));
  const choose = (at: number, chosen: TieBreak | undefined): void => {
    const others = used.filter((tieBreak) => tieBreak !== (chosen ?? used[at]));
    onChange(chosen ? [...others.slice(0, at), chosen, ...others.slice(at)] : others);
  };
  const options = offered.map((tieBreak) => [tieBreak, text(`tie.${tieBreak}`)] as const);
  return (
    <details class="card folded">
      <summary class="row">
        <span class="grow">
          {text('ties')}
          <small>{used.map((tieBreak) => text(`tie.${tieBreak}`)).join(', ') || text('ties.none')}</small>
        </span>
        <Icon name="next" />
      </summary>
      <div class="stack">
        {[...used, undefined].slice(0, offered.length).map((tieBreak, at) => (
          <Select<TieBreak | undefined>
            key={at}
            label={text('ties.place', { number: at + 1 })}
            value={tieBreak}
            options={[...options, [undefined, text('ties.none')]]}
            onChange={(chosen) => choose(at, chosen)}
          />
        ))}
        <small>{text('ties.about')}</small>
      </div>
    </details>
  );
}
