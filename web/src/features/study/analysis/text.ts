import { catalog } from '../../../ui/i18n';
import type english from './messages/en.json';

export const text = catalog<keyof typeof english>(
  import.meta.glob('./messages/*.json', { query: '?url', import: 'default', eager: true }),
);
