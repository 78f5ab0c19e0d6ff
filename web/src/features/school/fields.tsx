/** Labelled fields. */
import type { JSX } from 'preact';

interface Props<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

interface TextProps extends Props<string> {
  numeric?: boolean;
  /** The id of a list of suggestions. */
  list?: string;
}

export function TextField({ label, value, onChange, numeric, list }: TextProps): JSX.Element {
  return (
    <label class="labelled">
      <small>{label}</small>
      <input
        class="field"
        dir="auto"
        inputMode={numeric ? 'numeric' : undefined}
        list={list}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface SelectProps<T> extends Props<T> {
  options: readonly (readonly [value: T, label: string])[];
  /** Leaves the label to screen readers. */
  isBare?: boolean;
}

export function Select<T>({ label, value, options, isBare, onChange }: SelectProps<T>): JSX.Element {
  const choose = (option: (typeof options)[number] | undefined): void => option && onChange(option[0]);
  return (
    <label class="labelled">
      <small class={isBare ? 'unseen' : ''}>{label}</small>
      <select
        class="field"
        value={options.findIndex(([option]) => option === value)}
        onChange={(event) => choose(options[event.currentTarget.selectedIndex])}
      >
        {options.map(([, name], at) => (
          <option key={at} value={at}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
