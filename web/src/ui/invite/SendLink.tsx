import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { copy, share } from '../../platform/deliver';
import { t } from '../i18n';
import { Icon } from '../Icon';

/** A chat's server never sees what follows the `#`. It gets a link's title and picture by the query. */
export type Subject = { game: string } | { player: string };

interface Props {
  /** The app's. */
  address: string;
  /** One of `paths`. */
  path: string;
  subject?: Subject;
}

/** Offers a link to the device's other apps, or else copies it. */
export function SendLink({ address, path, subject }: Props): JSX.Element {
  const url = address + (subject ? `?${new URLSearchParams(subject).toString()}` : '') + path;
  const [isCopied, setCopied] = useState(false);
  const send = async (): Promise<void> => setCopied(!(await share({ url })) && (await copy(url)));
  return (
    <button class="button" onClick={() => void send()}>
      <Icon name={isCopied ? 'tick' : 'share'} />
      <span aria-live="polite">{t(isCopied ? 'link.copied' : 'link.send')}</span>
    </button>
  );
}
