import type { JSX } from 'preact';
import { dayOf } from '../../pupil/names';
import { text } from '../text';

const WEEK = 7 * 86_400_000;

export function nextWeek(): string {
  return dayOf(Date.now() + WEEK);
}

/** A Thai teacher may type the Buddhist year, which the field takes for the Common Era's. */
export function commonEra(day: string): string {
  return day.replace(/^2[5-9]\d\d/, (year) => String(Number(year) - 543));
}

export function isDay(day: string): boolean {
  return /^2\d{3}-\d\d-\d\d$/.test(day);
}

export function DayField({ value, onChange }: { value: string; onChange: (day: string) => void }): JSX.Element {
  return (
    <label class="labelled">
      <small>{text('due')}</small>
      <input class="field" type="date" value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}
