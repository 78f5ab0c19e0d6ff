import type { JSX } from 'preact';

interface Props {
  label: string;
  about?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, about, on, onChange }: Props): JSX.Element {
  return (
    <label class="row">
      <span class="grow">
        {label}
        {about && <small>{about}</small>}
      </span>
      <input class="switch" type="checkbox" role="switch" checked={on} onChange={() => onChange(!on)} />
    </label>
  );
}
