import type { Failure } from '../platform/api/request';
import { t } from './i18n';

const explained = [
  'busy',
  'bad-name',
  'bad-password',
  'name-taken',
  'wrong-password',
  'wrong-code',
  'banned',
  'signed-out',
  'not-found',
  'seat-taken',
  'too-many-games',
] as const;

export function failureText({ code, status }: Failure): string {
  return t(`problem.${explained.find((known) => known === code) ?? (status === 0 ? 'offline' : 'other')}`);
}
