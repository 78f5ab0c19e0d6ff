/** Arrows and rings. They are kept in a comment as PGN has them: `[%cal Ge3e4,Gd1c2]` and `[%csl Ge4]`. */

const COMMAND = /\s*\[%(?:cal|csl) ([^\]]*)\]/g;

/** Each shape is a colour's letter and then two squares, or one for a ring. */
export function shapesIn(comment = ''): string[] {
  return [...comment.matchAll(COMMAND)].flatMap(([, list = '']) => list.match(/[A-Z]([a-h][1-8]){1,2}/g) ?? []);
}

export function wordsIn(comment = ''): string {
  return comment.replace(COMMAND, '');
}

export function commentOf(words: string, shapes: string[]): string | undefined {
  const command = (name: string, length: number): string => {
    const listed = shapes.filter((shape) => shape.length === length).join(',');
    return listed && `${words && ' '}[%${name} ${listed}]`;
  };
  return words + command('cal', 5) + command('csl', 3) || undefined;
}

/** Adds the shape on these squares, or takes it away if it is there. */
export function toggled(comment: string | undefined, squares: string): string | undefined {
  const shapes = shapesIn(comment);
  const others = shapes.filter((shape) => shape.slice(1) !== squares);
  return commentOf(wordsIn(comment), others.length < shapes.length ? others : [...shapes, `G${squares}`]);
}
