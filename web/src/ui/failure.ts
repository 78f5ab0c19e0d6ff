import type { Failure } from '../platform/api/request';
import { t, type MessageKey } from './i18n';

/** It does not compile unless every cause that the server can send has a message. */
function wordsFor(cause: Failure['cause']): string | undefined {
  const key: MessageKey = `problem.${cause}`;
  const words = t(key);
  return words === key ? undefined : words;
}

/** A later server may name a cause that this app does not know. Its kind is told then. */
export function failureText({ cause, code }: Pick<Failure, 'cause' | 'code'>): string {
  return wordsFor(cause) ?? wordsFor(code) ?? t('problem.failed');
}
