import { news } from '../../../data/live/seek';
import { failureText } from '../../../ui/failure';
import { catalog } from '../../../ui/i18n';
import type english from './messages/en.json';

export const text = catalog<keyof typeof english>(
  import.meta.glob('./messages/*.json', { query: '?url', import: 'default', eager: true }),
);

export function newsText(): string | undefined {
  const latest = news.value;
  return typeof latest === 'object' ? failureText(latest) : latest && text(latest);
}
