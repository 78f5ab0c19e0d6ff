import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { copy, share } from '../ui/deliver';
import { Icon } from '../ui/Icon';
import { Sheet } from '../ui/Sheet';
import { useSharing } from './address';
import './live.css';
import { Qr } from './Qr';
import { codeText, text } from './text';

/** Three ways to the same place: a QR code, a code to type, and a link. */
export function Invitation({ path, code }: { path: string; code: string }): JSX.Element {
  const { address, isReachable } = useSharing();
  const url = address + path;
  const [isCopied, setCopied] = useState(false);
  const send = async (): Promise<void> => setCopied(!(await share({ url })) && (await copy(url)));
  return (
    <div class="way-in">
      <Qr text={url} label={text('invite.qr')} />
      <p>
        <small>{text('code')}</small>
        <code>{codeText(code)}</code>
      </p>
      <small class="address">{url}</small>
      {!isReachable && (
        <p class="warning">
          {text('invite.unreachable')} <kbd>mekong serve --host 0.0.0.0</kbd>
        </p>
      )}
      <button class="button" onClick={() => void send()}>
        <Icon name={isCopied ? 'tick' : 'share'} />
        <span aria-live="polite">{text(isCopied ? 'invite.copied' : 'invite.send')}</span>
      </button>
    </div>
  );
}

export function SecretCode({
  title,
  code,
  onClose,
}: {
  title: string;
  code: string;
  onClose: () => void;
}): JSX.Element {
  return (
    <Sheet title={title} onClose={onClose}>
      <p class="way-in">
        <code>{codeText(code)}</code>
      </p>
      <p>{text('seat.code.about')}</p>
    </Sheet>
  );
}
