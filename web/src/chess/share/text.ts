import type { Study } from '../../data/studies/study';
import { catalog, t } from '../../ui/i18n';
import type english from './messages/en.json';

export const text = catalog<keyof typeof english>(
  import.meta.glob('./messages/*.json', { query: '?url', import: 'default', eager: true }),
);

function tag({ tags }: Study, name: string): string | undefined {
  return tags.find(([known, value]) => known === name && !['', '?', '-'].includes(value))?.[1];
}

/** The players, or else the event, as far as the tags tell. */
export function caption(study: Study): string | undefined {
  const [white, black] = [tag(study, 'White'), tag(study, 'Black')];
  return (white ?? black) ? `${white ?? t('color.white')} – ${black ?? t('color.black')}` : tag(study, 'Event');
}

export function resultText(result: Study['result']): string {
  return { '1-0': '1–0', '0-1': '0–1', '1/2-1/2': '½–½', '*': '' }[result];
}
