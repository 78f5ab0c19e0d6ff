import { expect, test } from 'vitest';
import { diagramAt, recordOf } from '../../src/features/learn/guide/diagram';
import { topics } from '../../src/features/learn/guide/topics';
import { families, viewPosition, withAction } from '../../src/platform/rules';
import '../../tools/rules';

const diagrams = families.flatMap((family) =>
  topics.flatMap((topic) =>
    topic.points.flatMap(({ id, only = family, diagram }) =>
      diagram && only === family ? [{ name: `${family} ${topic.id}.${id}`, family, diagram }] : [],
    ),
  ),
);

test.each(diagrams)('the diagram $name is true', ({ diagram, family }) => {
  const record = recordOf(diagram, family);
  const actions = record.actions.reduce<string[]>((actions, action) => withAction({ ...record, actions }, action), []);
  expect(actions).toHaveLength(record.actions.length);

  const [first, last] = [viewPosition(record, 0), viewPosition(record)];
  if (diagram.shows) expect(last.outcome?.reason ?? (last.check && 'check')).toBe(diagram.shows);
  if (diagram.movesFrom)
    expect(first.pieces).toContainEqual(expect.objectContaining({ square: diagram.movesFrom, color: first.turn }));
});

test.each(families)('in %s every diagram about a count shows one, and no other diagram does', (family) => {
  const own = diagrams.filter((one) => one.family === family);
  // `counting.why` is a chase with no count, which is why there is one.
  const aboutCounts = own.filter(({ name }) =>
    / (counting\.(?!why)|mates\.|draws\.count|questions\.drawnMakruk)/.test(name),
  );
  const withCounts = own.filter(({ diagram }) =>
    Array.from({ length: (diagram.line?.length ?? 0) + 1 }).some((_, ply) => diagramAt(diagram, family, ply).count),
  );
  expect(aboutCounts.length).toBeGreaterThan(6);
  expect(withCounts.map(({ name }) => name)).toEqual(aboutCounts.map(({ name }) => name));
});
