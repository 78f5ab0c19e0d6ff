import type { JSX } from 'preact';
import { squareText } from '../../../chess/notation/squares';
import { pieceName, variantName } from '../../../chess/notation/words';
import { familyOf, variants } from '../../../platform/rules';
import type { CountOption, Square } from '../../../platform/rules/types';
import { t } from '../../../ui/i18n';
import { Sheet } from '../../../ui/Sheet';
import { Switch } from '../../../ui/Switch';
import { atStart, isOption, numberRange, runningCount, type Change, type Draft } from './draft';
import { text } from './text';

interface Props {
  draft: Draft;
  onChange: (change: Change) => void;
}

interface SelectProps {
  label: string;
  options: string[];
  chosen: number;
  onChange: (index: number) => void;
}

function Select({ label, options, chosen, onChange }: SelectProps): JSX.Element {
  return (
    <label>
      <small>{label}</small>
      <select class="field" value={chosen} onChange={(event) => onChange(event.currentTarget.selectedIndex)}>
        {options.map((option, index) => (
          <option key={option} value={index}>
            {option}
          </option>
        ))}
      </select>
    </label>
  );
}

function Leaps({ draft, onChange }: Props): JSX.Element | null {
  const { variant, pieces, leaps, possibleLeaps } = draft;
  // A pasted FEN may claim a leap that cannot be, and that must be there to be turned off.
  const squares = [...new Set([...possibleLeaps, ...leaps])];
  const nameOn = (square: Square): string => {
    const piece = pieces.find((piece) => piece.square === square);
    return piece ? pieceName(piece, familyOf(variant)) : squareText(square);
  };
  return squares.length === 0 ? null : (
    <fieldset>
      <legend>
        <small>{text('leaps')}</small>
      </legend>
      <div class="rows card">
        {squares.map((square) => (
          <Switch
            key={square}
            label={nameOn(square)}
            on={leaps.includes(square)}
            onChange={(on) => onChange({ leaps: on ? [...leaps, square] : leaps.filter((other) => other !== square) })}
          />
        ))}
      </div>
    </fieldset>
  );
}

function CountNumber({
  option,
  number,
  onChange,
}: { option: CountOption; number: number } & Pick<Props, 'onChange'>): JSX.Element {
  const [least, most] = numberRange(option);
  const numbers = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  return (
    <Select
      label={text('count.number')}
      options={numbers.map((number) => t('count.progress', { number, limit: option.lastNumber }))}
      chosen={number - least}
      onChange={(index) => onChange({ count: { ...atStart(option), number: least + index } })}
    />
  );
}

function Count({ draft, onChange }: Props): JSX.Element {
  const [count, { possibleCounts }] = [runningCount(draft), draft];
  if (!count && possibleCounts.length === 0) return <small>{text('count.closed')}</small>;
  const isDue = possibleCounts.some(({ due }) => due);
  const options = isDue ? possibleCounts : [undefined, ...possibleCounts];
  const chosen = options.findIndex((option) => (option ? isOption(count, option) : !count));
  const option = options[chosen];
  const name = (option?: CountOption): string =>
    option
      ? `${t('count.who', { color: t(`color.${option.side}`) })} · ${t(`basis.${option.basis}`)}`
      : text('count.none');
  return (
    <>
      <Select
        label={t('count.label')}
        options={options.map(name)}
        chosen={chosen}
        onChange={(index) => onChange({ count: options[index] && atStart(options[index]) })}
      />
      {option && count && <CountNumber option={option} number={count.number} onChange={onChange} />}
      {isDue && <small>{text('count.due')}</small>}
    </>
  );
}

/** What a position is besides its pieces: the rule set, the leaps and the count. */
export function RulesSheet({ onClose, ...props }: Props & { onClose: () => void }): JSX.Element {
  const { draft, onChange } = props;
  return (
    <Sheet title={text('rules.title')} onClose={onClose}>
      <Select
        label={t('start.rules')}
        options={variants.map(variantName)}
        chosen={variants.indexOf(draft.variant)}
        onChange={(index) => onChange({ variant: variants[index] ?? draft.variant })}
      />
      <Leaps {...props} />
      <Count {...props} />
    </Sheet>
  );
}
