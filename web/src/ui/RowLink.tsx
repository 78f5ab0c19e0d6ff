import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from './Icon';

interface Props {
  href: string;
  icon: IconName;
  label: ComponentChildren;
  about?: ComponentChildren;
}

/** An entry in a list that leads to another screen. */
export function RowLink({ href, icon, label, about }: Props): JSX.Element {
  return (
    <a class="row" href={href}>
      <Icon name={icon} />
      <span class="grow">
        {label}
        {about && <small>{about}</small>}
      </span>
      <Icon name="next" />
    </a>
  );
}
