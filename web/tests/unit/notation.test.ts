import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readWritten } from '../../src/chess/notation/typed';
import { spell, writeMove } from '../../src/chess/notation/write';
import { notations } from '../../src/data/settings';
import { readMove, viewPosition } from '../../src/platform/rules';
import type { GameRecord, Shape, Variant } from '../../src/platform/rules/types';
import en from '../../src/ui/i18n/en.json';
import km from '../../src/ui/i18n/km.json';
import th from '../../src/ui/i18n/th.json';
import '../../tools/rules';

const namesIn = (messages: typeof en) => (shape: Shape) => messages[`role.${shape}`];
const from = (fen?: string): GameRecord => ({ variant: 'makruk', fen, actions: [] });

function read(record: GameRecord, text: string, messages = en) {
  const reading = readWritten(record, text, namesIn(messages));
  return 'move' in reading ? reading.move.uci : reading.refusal;
}

const PROMOTING = '8/3k4/2n5/3P4/8/8/8/3K4 w';

test.each([
  [undefined, 'e3e4', ['e4', 'e4', 'e4', 'บจ3-จ4', 'pawn ង៤']],
  [undefined, 'b1d2', ['Nd2', 'knight d2', 'KTd2', 'มข1-ง2', 'knight ឃ២']],
  [undefined, 'e1f2', ['Mf2', 'queen f2', 'ADf2', 'ม็จ1-ฉ2', 'queen ច២']],
  [PROMOTING, 'd5c6', ['dxc6=M+', 'dxc6=promoted pawn +', 'dxc6=AD+', 'บง5xค6=ง+', 'pawn ឃxគ៦=promoted pawn +']],
  ['4k3/8/8/8/8/2M~1M3/8/3K4 w', 'c3d4', ['Mcd4', 'promoted pawn cd4', 'ADcd4', 'งค3-ง4', 'promoted pawn គឃ៤']],
  ['4k3/R7/8/8/8/8/8/1R2K3 w', 'b1b8', ['Rb8#', 'rook b8#', 'ROb8#', 'รข1-ข8#', 'rook ខ៨#']],
])('in %s, %s is written in each notation', (fen, uci, written) => {
  const reading = readMove(from(fen), uci);
  const moves = 'move' in reading ? notations.map((notation) => writeMove(reading.move, notation)) : [];
  expect(moves.map((parts) => spell(parts, namesIn(en)))).toEqual(written);
});

test('whatever is shown can be typed back, in every language', () => {
  const lines = readFileSync(new URL('../../../crates/rules/tests/vectors/positions.jsonl', import.meta.url), 'utf8');
  const sample = lines
    .trim()
    .split('\n')
    .filter((_, index) => index % 24 === 0);
  const records = sample.map((line) => {
    const { variant, fen } = JSON.parse(line) as { variant: Variant; fen: string };
    return { variant, fen, actions: [] };
  });
  for (const record of [...records, from(PROMOTING)])
    for (const move of viewPosition(record).moves)
      for (const notation of notations)
        for (const messages of [en, km, th]) {
          const text = spell(writeMove(move, notation), namesIn(messages));
          if (read(record, text, messages) !== move.uci) expect.fail(`${text} is not ${move.uci} in ${record.fen}`);
        }
});

test.each([
  ['ม-ง๒', 'b1d2'],
  ['ม.ข1 - ง2', 'b1d2'],
  ['ข1-ง2', 'b1d2'],
  ['ข-ง2', 'd1d2'],
  ['ง4', 'd3d4'],
  ['ខ១ឃ២', 'b1d2'],
  ['ktd2', 'b1d2'],
  ['PTe4', 'e3e4'],
  ['b1d2', 'b1d2'],
  ['ม-ง5', 'impossible'],
  ['ค-ง', 'malformed'],
  ['e4=RO', 'malformed'],
  ['', 'malformed'],
])('at the start, “%s” reads as %s', (text, expected) => {
  expect(read(from(), text)).toBe(expected);
});

test('a Thai letter that could be a piece or a file is never guessed at', () => {
  expect(read(from('4k3/8/8/8/3p4/2P1S3/8/3K4 w'), 'คxง4')).toBe('ambiguous');
  expect(read(from('4k3/8/8/8/3p4/2P5/8/3K4 w'), 'คxง4')).toBe('c3d4');
  expect(read(from('4k3/8/8/8/3p4/4S3/8/3K4 w'), 'คxง4')).toBe('e3d4');
});
