import '../tournaments.css';
import type { ComponentChildren, JSX } from 'preact';
import { printPage } from '../../../platform/deliver';
import { Heading } from '../../../ui/Heading';
import { Icon } from '../../../ui/Icon';
import '../print.css';
import './paper.css';
import { text } from './text';

interface Props {
  title: string;
  back: string;
  pages: number;
  controls?: ComponentChildren;
  /** Each page is an element of the class `leaf`. */
  children: ComponentChildren;
}

/** Pages of A4 as they will be printed, under what changes them. */
export function PaperPage({ title, back, pages, controls, children }: Props): JSX.Element {
  return (
    <div class="tournament paper">
      <div class="stack unprinted">
        <Heading back={back}>{title}</Heading>
        <button class="button primary" disabled={pages === 0} onClick={printPage}>
          <Icon name="printer" />
          {text('print', { count: pages })}
        </button>
        {controls}
      </div>
      <div class="leaves">{children}</div>
    </div>
  );
}

/** A label and a line to write on, or what is already known. */
export function Blank({ label, children }: { label: string; children?: ComponentChildren }): JSX.Element {
  return (
    <p class="blank">
      <small>{label}</small>
      <span dir="auto">{children}</span>
    </p>
  );
}
