import { expect, test, vi } from 'vitest';
import generated from '../../src/platform/api/generated.ts?raw';
import { failure, isFinal, request, type Failure } from '../../src/platform/api/request';
import { failureText } from '../../src/ui/failure';
import { loadMessages } from '../../src/ui/i18n';
import './browser';

await loadMessages();

async function refusal(response: Response) {
  vi.stubGlobal('fetch', () => Promise.resolve(response));
  return (await request('GET', 'about')) as Failure;
}

test('every cause that the server can send has words of its own, in each language', () => {
  const causes = /export type Cause =([^;]+);/.exec(generated)?.[1]?.match(/[\w-]+/g) ?? [];
  expect(causes).toContain('too-many-guesses');
  const files = import.meta.glob<Record<string, string>>('../../src/ui/i18n/*.json', {
    import: 'default',
    eager: true,
  });
  for (const messages of Object.values(files)) {
    const words = [...causes, 'offline', 'absent'].flatMap((cause) => messages[`problem.${cause}`] ?? []);
    expect(new Set(words).size).toBe(causes.length + 2);
  }
});

test.each([
  [422, 'bad-request', 'bad-player-name', 'Enter a name'],
  [429, 'busy', 'too-many-guesses', 'Too many wrong passwords'],
  [503, 'busy', 'unavailable', 'out of service'],
  [503, 'busy', 'disk-full', 'disk is full'],
  [409, 'name-taken', undefined, 'name is taken'],
  [409, 'name-taken', 'a-later-cause', 'name is taken'],
  [409, 'a-later-code', 'a-later-cause', 'went wrong on the server'],
])('the server’s %i %s %s says “%s”', async (status, code, cause, words) => {
  expect(failureText(await refusal(Response.json({ code, cause }, { status })))).toContain(words);
});

test.each([
  [502, 'out of service', false],
  [503, 'out of service', false],
  [504, 'out of service', false],
  [429, 'busy', false],
  [413, 'more than the server takes', true],
  [511, 'No connection', false],
])('a proxy’s %i says “%s”, whatever its body', async (status, words, final) => {
  for (const type of ['text/html', 'application/json']) {
    const failed = await refusal(new Response('<h1>Sorry</h1>', { status, headers: { 'content-type': type } }));
    expect([failureText(failed), isFinal(failed)]).toEqual([expect.stringContaining(words), final]);
  }
});

test('no answer at all is no connection', async () => {
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('offline')));
  expect(await request('GET', 'about')).toEqual(failure('offline'));
});
