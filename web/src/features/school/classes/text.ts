import type { Failure } from '../../../platform/api/request';
import { failureText } from '../../../ui/failure';
import { catalog } from '../../../ui/i18n';
import type english from './messages/en.json';

export const text = catalog<keyof typeof english>(
  import.meta.glob('./messages/*.json', { query: '?url', import: 'default', eager: true }),
);

/** The usual words for what is not found speak of a game. */
export function refusal(failure: Failure, missing = text('missing')): string {
  return failure.code === 'not-found' ? missing : failureText(failure);
}
