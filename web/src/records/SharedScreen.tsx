import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { t } from '../i18n';
import { paths } from '../route';
import { draftAddress } from '../studies/drafts';
import { Alert } from '../ui/Alert';
import { Heading } from '../ui/Heading';
import { unpackStudy } from '../wasm/records';
import { useBundle } from './bundle';
import { message } from './words';

/** Where a shared link arrives. A sound one goes straight on to the analysis board. */
export function SharedScreen({ payload }: { payload: string }): JSX.Element {
  const bundle = useBundle();
  const opened = useMemo(() => (bundle === 'ready' ? unpackStudy(payload) : undefined), [bundle, payload]);
  useEffect(() => {
    if (opened && 'study' in opened) location.replace(draftAddress(opened.study));
  }, [opened]);

  const refusal = opened && 'refusal' in opened && message(`link.${opened.refusal}`);
  const trouble = bundle === 'failed' ? t('app.loadFailed') : refusal;
  return (
    <>
      <Heading back={paths.start}>{message('link.title')}</Heading>
      <Alert>{trouble}</Alert>
    </>
  );
}
