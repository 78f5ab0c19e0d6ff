import type { JSX } from 'preact';
import { Icon, type IconName } from './Icon';

/** An entry in a menu. */
export function RowButton({
  icon,
  label,
  onClick,
}: {
  icon: IconName;
  label: string;
  onClick: () => void;
}): JSX.Element {
  return (
    <button class="row" onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}
