import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { draftAddress } from '../../../chess/drafts';
import { variantName } from '../../../chess/notation/words';
import { choices } from '../../../data/choices';
import { studiesOf, type SavedStudy } from '../../../data/studies/store';
import { lineEnd, pathTo, studyOf } from '../../../data/studies/study';
import { Alert } from '../../../ui/Alert';
import { Heading } from '../../../ui/Heading';
import { t } from '../../../ui/i18n';
import { dateText } from '../../../ui/i18n/date';
import { Icon } from '../../../ui/Icon';
import { paths } from '../../../ui/route';
import { useKeptState } from '../../../ui/useKept';
import './analysis.css';
import { tagOf, text, titleOf } from './text';

const PAGE = 30;

function StudyRow({ saved: { id, study, updatedAt } }: { saved: SavedStudy }): JSX.Element {
  const moves = t('common.moves', { moves: Math.ceil(pathTo(study, lineEnd(study)).length / 2) });
  return (
    <a class="row" href={paths.analysis(id)}>
      <span class="grow">
        <strong dir="auto">{titleOf(study)}</strong>
        <small>{[variantName(study.variant), moves, tagOf(study, 'Date') ?? dateText(updatedAt)].join(' · ')}</small>
      </span>
      {study.result !== '*' && study.result.replaceAll('1/2', '½').replace('-', '–')}
    </a>
  );
}

/** The analyses and imported games on this device. */
export function StudyList(): JSX.Element {
  const studies = studiesOf();
  const [isLoaded, setLoaded] = useState(false);
  const [query, setQuery] = useKeptState('query', '');
  const [shown, setShown] = useKeptState('shown', PAGE);
  useEffect(() => void studies.load().then(() => setLoaded(true)), [studies]);

  const variant = choices.value[choices.value.family];
  const all = [...studies.items.value.values()].sort((a, b) => b.updatedAt - a.updatedAt);
  const has = (tag: string[]): boolean => tag[1]?.toLowerCase().includes(query.trim().toLowerCase()) ?? false;
  const found = query.trim() ? all.filter(({ study }) => study.tags.some(has)) : all;
  return (
    <>
      <Heading back={paths.learn}>{text('title')}</Heading>
      <div class="buttons">
        <button class="button primary" onClick={() => location.assign(draftAddress(studyOf({ variant, actions: [] })))}>
          <Icon name="plus" />
          {text('new')}
        </button>
        <a class="button" href={paths.import}>
          {text('import')}
        </a>
      </div>
      {all.length > PAGE && (
        <input
          class="field"
          type="search"
          aria-label={text('search')}
          placeholder={text('search')}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      )}
      {!studies.isSaving.value && <Alert>{t('storage.notSaving')}</Alert>}
      {isLoaded && all.length === 0 && <p class="fine">{text('none')}</p>}
      {found.length > 0 && (
        <ul class="rows card studies">
          {found.slice(0, shown).map((saved) => (
            <li key={saved.id}>
              <StudyRow saved={saved} />
            </li>
          ))}
        </ul>
      )}
      {found.length > shown && (
        <button class="button" onClick={() => setShown(shown + PAGE)}>
          {t('games.more')}
        </button>
      )}
    </>
  );
}
