/** A player's settings and choices. Each group of them is one item. */
import { computed } from '@preact/signals';
import * as v from 'valibot';
import { localStore, type Changeable, type Fields, type ValuesOf } from '../platform/storage/local';
import { collectionOf } from './collection/collection';
import { owner, type Owner } from './owner';

export const preferenceNames = ['settings', 'choices', 'board', 'training', 'analysis', 'together', 'player'] as const;

/** It holds only the fields that the player has set. `changes` says how often each was. */
const Group = v.looseObject({
  version: v.optional(v.literal(1)),
  changes: v.optional(v.record(v.string(), v.number())),
});
type Group = v.InferOutput<typeof Group>;

/** Each field comes from the version in which it was changed more often. */
function join(ours: Group, theirs: Group): Group {
  const times = (group: Group, field: string): number => group.changes?.[field] ?? (field in group ? 0 : -1);
  const taken = Object.keys(theirs).filter((field) => field !== 'changes' && times(theirs, field) > times(ours, field));
  return taken.reduce((group, field) => withField(group, field, theirs[field], times(theirs, field)), ours);
}

function withField(group: Group, field: string, value: unknown, times: number): Group {
  return { ...group, [field]: value, ...(times > 0 && { changes: { ...group.changes, [field]: times } }) };
}

export const preferencesOf = collectionOf<Group>({
  name: 'preferences',
  version: 1,
  schema: Group,
  store: localStore(preferenceNames),
  join,
});

type Name = (typeof preferenceNames)[number];

export function changePreference(whose: Owner, name: Name, change: object): void {
  let group: Group = { ...preferencesOf(whose).items.peek().get(name), version: 1 };
  for (const [field, value] of Object.entries(change))
    group = withField(group, field, value, (group.changes?.[field] ?? 0) + 1);
  preferencesOf(whose).save(name, group);
}

/** One group of the present player's preferences, and the way to change it. */
export function preference<F extends Fields>(name: Name, fields: F): Changeable<ValuesOf<F>> {
  const group = computed(() => preferencesOf().items.value.get(name));
  return [
    computed(() => v.parse(v.object(fields), group.value ?? {})),
    (change) => changePreference(owner.peek(), name, change),
  ];
}
