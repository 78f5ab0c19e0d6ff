import type { Failure } from '../../../platform/api/request';
import { failureText } from '../../../ui/failure';
import { catalog } from '../../../ui/i18n';
import type english from './messages/en.json';

export const text = catalog<keyof typeof english>(
  import.meta.glob('./messages/*.json', { query: '?url', import: 'default', eager: true }),
);

/** The usual words for these two causes speak of games and recovery codes. */
export function refusalText(refusal: Failure, wrong: string, missing = wrong): string {
  return refusal.code === 'wrong-code' ? wrong : refusal.code === 'not-found' ? missing : failureText(refusal);
}
