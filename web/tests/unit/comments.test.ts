import { expect, test } from 'vitest';
import { continues } from '../../src/data/studies/continues';
import type { Study } from '../../src/data/studies/study';
import { shapesIn, toggled, withWords, wordsIn } from '../../src/data/studies/comments';

test.each([undefined, '[%cal Ge3e4]', '[%clk 0:02:59] [%cal Ge3e4] [%csl Gd5]'])(
  'what is typed stays as it was typed, beside %s',
  (commands) => {
    const words = ' a  good [move]\nตา ดี [% ';
    let comment = commands;
    for (const letter of words) comment = withWords(comment, wordsIn(comment) + letter);
    expect(wordsIn(comment)).toBe(words);
    expect(withWords(comment, '')).toBe(commands);
  },
);

test.each([
  ['[%eval 0.17] [%clk 0:02:59]', ''],
  ['[%eval #-3,20] Good move [%emt 0:00:04]', 'Good move'],
  ['Good\n[%clk\n0:02:59] move', 'Good move'],
  ['Up 5 [%] [sic]', 'Up 5 [%] [sic]'],
])('the words of %j are %j', (comment, words) => {
  expect(wordsIn(comment)).toBe(words);
});

test('drawing and typing keep the commands of other programs', () => {
  const drawn = toggled('[%eval 0.17] Good [%clk 0:02:59]', 'e3e4');
  expect(withWords(drawn, 'Best')).toBe('Best [%eval 0.17] [%clk 0:02:59] [%cal Ge3e4]');
  expect(toggled(drawn, 'e3e4')).toBe('Good [%eval 0.17] [%clk 0:02:59]');
  expect(shapesIn('[%best Nd2] [%csl Rd5]')).toEqual(['Rd5']);
});

test('a study that lacks a comment before a move does not replace one that has it', () => {
  const study = (before?: string): Study => ({
    variant: 'makruk',
    tags: [],
    result: '*',
    moves: [{ parent: -1, uci: 'e3e4', before }],
  });
  expect([continues(study('Or'), study()), continues(study(), study('Or'))]).toEqual([true, false]);
});
