/**
 * A comment holds words and PGN's commands, which are kept but never shown as text. Arrows and rings are such commands:
 * `[%cal Ge3e4,Gd1c2]` and `[%csl Ge4]`. Other programs add their own, such as `[%clk 0:02:59]`.
 */

const COMMAND = /\[%\w[^[\]]*\]/g;
const SHAPES = /^\[%c[as]l\s/;
/** Each with the one space that sets it apart. Any other space is part of the words, which may be being typed. */
const SPACED_COMMANDS = new RegExp(`^(?:${COMMAND.source}\\s?)+|\\s?${COMMAND.source}`, 'g');

function commandsIn(comment = ''): string[] {
  return comment.match(COMMAND) ?? [];
}

function joined(words: string, commands: string[]): string | undefined {
  return [words, ...commands].filter(Boolean).join(' ') || undefined;
}

/** Each shape is a colour's letter and then two squares, or one for a ring. */
export function shapesIn(comment?: string): string[] {
  const lists = commandsIn(comment).filter((command) => SHAPES.test(command));
  return lists.flatMap((list) => list.match(/[A-Z]([a-h][1-8]){1,2}/g) ?? []);
}

export function wordsIn(comment = ''): string {
  return comment.replace(SPACED_COMMANDS, '');
}

/** The comment with other words, and the same commands. */
export function withWords(comment: string | undefined, words: string): string | undefined {
  return joined(words, commandsIn(comment));
}

/** Adds the shape on these squares, or takes it away if it is there. */
export function toggled(comment: string | undefined, squares: string): string | undefined {
  const before = shapesIn(comment);
  const others = before.filter((shape) => shape.slice(1) !== squares);
  const shapes = others.length < before.length ? others : [...before, `G${squares}`];
  const command = (name: string, length: number): string => {
    const listed = shapes.filter((shape) => shape.length === length).join(',');
    return listed && `[%${name} ${listed}]`;
  };
  const kept = commandsIn(comment).filter((other) => !SHAPES.test(other));
  return joined(wordsIn(comment), [...kept, command('cal', 5), command('csl', 3)]);
}
