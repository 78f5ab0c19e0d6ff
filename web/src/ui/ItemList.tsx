import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { signedInId } from '../data/account';
import { t } from './i18n';
import './item-list.css';
import { Question } from './Question';
import { useKeptState } from './useKept';

const PAGE = 30;

interface Props<T> {
  items: readonly T[];
  caption?: string | false;
  href: (item: T) => string;
  show: (item: T) => ComponentChildren;
  /** What the player should know before these are deleted. */
  warning: (items: T[]) => string;
  onDelete: (items: T[]) => unknown;
}

export function deletionText(): string {
  return t(signedInId.value ? 'list.everywhere' : 'list.forGood');
}

/** A player's saved things, a page at a time. Each opens with a tap, and any number can be chosen and deleted. */
export function ItemList<T extends { id: string }>({
  items,
  caption,
  href,
  show,
  warning,
  onDelete,
}: Props<T>): JSX.Element {
  const [shown, setShown] = useKeptState('shown', PAGE);
  const [ids, setIds] = useState<ReadonlySet<string>>();
  const [isAsking, setAsking] = useState(false);
  const chosen = items.filter(({ id }) => ids?.has(id));
  const isAll = chosen.length === items.length;
  const toggle = (id: string): void => {
    const next = new Set(ids);
    setIds(next.delete(id) ? next : next.add(id));
  };
  const remove = (): void => {
    onDelete(chosen);
    setIds(undefined);
  };
  return (
    <>
      <div class="item-tools">
        {!ids && <small class="grow">{caption}</small>}
        {ids && (
          <>
            <button class="link" onClick={() => setIds(new Set(isAll ? [] : items.map(({ id }) => id)))}>
              {t(isAll ? 'list.none' : 'list.all')}
            </button>
            <button class="link" disabled={chosen.length === 0} onClick={() => setAsking(true)}>
              {t('list.delete', { count: chosen.length })}
            </button>
          </>
        )}
        <button key="mode" class="link" onClick={() => setIds(ids ? undefined : new Set())}>
          {t(ids ? 'common.cancel' : 'list.select')}
        </button>
      </div>
      <ul class="rows card items">
        {items.slice(0, shown).map((item) => (
          <li key={item.id}>
            {ids ? (
              <label class="row">
                <input type="checkbox" checked={ids.has(item.id)} onChange={() => toggle(item.id)} />
                {show(item)}
              </label>
            ) : (
              <a class="row" href={href(item)}>
                {show(item)}
              </a>
            )}
          </li>
        ))}
      </ul>
      {items.length > shown && (
        <button class="button" onClick={() => setShown(shown + PAGE)}>
          {t('games.more')}
        </button>
      )}
      {isAsking && (
        <Question
          title={t('list.ask', { count: chosen.length })}
          text={warning(chosen)}
          answers={[[t('list.confirm'), remove]]}
          close={() => setAsking(false)}
        />
      )}
    </>
  );
}
