import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { MiniBoard } from '../../../chess/board/MiniBoard';
import { draftAddress } from '../../../chess/drafts';
import { variantName } from '../../../chess/notation/words';
import { resultText } from '../../../chess/share/text';
import { choices } from '../../../data/choices';
import { nameOf, tagOf } from '../../../data/studies/name';
import { studiesOf, type SavedStudy } from '../../../data/studies/store';
import { mainLength, studyOf } from '../../../data/studies/study';
import { familyOf } from '../../../platform/rules';
import { Alert } from '../../../ui/Alert';
import { Heading } from '../../../ui/Heading';
import { t } from '../../../ui/i18n';
import { dateText, timeText } from '../../../ui/i18n/date';
import { Icon } from '../../../ui/Icon';
import { deletionText, ItemList } from '../../../ui/ItemList';
import { paths } from '../../../ui/route';
import { useKeptState } from '../../../ui/useKept';
import './analysis.css';
import { summaryOf } from './summary';
import { text } from './text';

/** A longer list can be searched. */
const SHORT_LIST = 30;

function StudyRow({ saved: { study, updatedAt } }: { saved: SavedStudy }): JSX.Element {
  const { pieces, contents } = useMemo(() => summaryOf(study), [study]);
  const moves = t('common.moves', { moves: Math.ceil(mainLength(study) / 2) });
  const when = tagOf(study, 'Date') ?? `${dateText(updatedAt)} ${timeText(updatedAt)}`;
  return (
    <>
      <MiniBoard family={familyOf(study.variant)} pieces={pieces} orientation="white" />
      <span class="grow">
        <strong dir="auto">{nameOf(study) ?? text('title')}</strong>
        {contents && (
          <span class="contents" dir="auto">
            {contents}
          </span>
        )}
        <small>{[variantName(study.variant), moves, when].join(' · ')}</small>
      </span>
      {resultText(study.result)}
    </>
  );
}

/** The analyses and imported games on this device. */
export function StudyList(): JSX.Element {
  const studies = studiesOf();
  const [isLoaded, setLoaded] = useState(false);
  const [query, setQuery] = useKeptState('query', '');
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
      {all.length > SHORT_LIST && (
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
        <ItemList
          items={found}
          href={({ id }) => paths.analysis(id)}
          show={(saved) => <StudyRow saved={saved} />}
          warning={deletionText}
          onDelete={(chosen) => studies.remove(chosen.map(({ id }) => id))}
        />
      )}
    </>
  );
}
