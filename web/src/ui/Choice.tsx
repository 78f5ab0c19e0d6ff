import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props<T> {
  label: string;
  /** `titled` shows the label, `cards` sets the options apart, and `quiet` is for a corner of the screen. */
  look?: 'titled' | 'cards' | 'quiet';
  value: T;
  options: readonly { value: T; label: ComponentChildren }[];
  onChange: (value: T) => void;
}

/** A row of options of which one is chosen: radio buttons, for the keyboard and for screen readers. */
export function Choice<T extends string | number>({ label, look, value, options, onChange }: Props<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class={`choice ${look ?? ''}`}>
      <legend class={look === 'titled' ? '' : 'unseen'}>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={option.value} class={option.value === value ? 'chosen' : ''}>
            <input
              class="cover"
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
