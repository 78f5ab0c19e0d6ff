import { language } from '.';

export function dateText(time: number): string {
  // Chromium has no Khmer month names, and would write "M12". Cambodia writes figures day first.
  if (language() === 'km') return new Date(time).toLocaleDateString('en-GB');
  return new Date(time).toLocaleDateString(language(), { day: 'numeric', month: 'short', year: 'numeric' });
}

export function timeText(time: number): string {
  return new Date(time).toLocaleTimeString('en-GB', { timeStyle: 'short' });
}

/** With the month in full, as on a certificate. */
export function longDateText(time: number): string {
  return language() === 'km' ? dateText(time) : new Date(time).toLocaleDateString(language(), { dateStyle: 'long' });
}
