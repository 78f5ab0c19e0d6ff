import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { copy, share } from '../../../platform/deliver';
import { Icon } from '../../../ui/Icon';
import { useSharing } from '../../../ui/invite/address';
import { codeText } from '../../../ui/invite/code';
import { Qr } from '../../../ui/invite/Qr';
import { Unreachable } from '../../../ui/invite/Unreachable';
import './live.css';
import { text } from './text';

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
      {!isReachable && <Unreachable />}
      <button class="button" onClick={() => void send()}>
        <Icon name={isCopied ? 'tick' : 'share'} />
        <span aria-live="polite">{text(isCopied ? 'invite.copied' : 'invite.send')}</span>
      </button>
    </div>
  );
}
