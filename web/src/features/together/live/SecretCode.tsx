import type { JSX } from 'preact';
import { codeText } from '../../../ui/invite/code';
import { Sheet } from '../../../ui/Sheet';
import './live.css';
import { text } from './text';

interface Props {
  title: string;
  code: string;
  onClose: () => void;
}

/** Shows the code by which a seat, or an exhibition, is taken over on another device. */
export function SecretCode({ title, code, onClose }: Props): JSX.Element {
  return (
    <Sheet title={title} onClose={onClose}>
      <p class="way-in">
        <code>{codeText(code)}</code>
      </p>
      <p>{text('seat.code.about')}</p>
    </Sheet>
  );
}
