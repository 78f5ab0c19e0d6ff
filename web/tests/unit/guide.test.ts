import { expect, test } from 'vitest';
import { recordOf } from '../../src/features/learn/guide/record';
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
