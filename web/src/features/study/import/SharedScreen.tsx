import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { draftAddress } from '../../../chess/drafts';
import { standpointIn } from '../../../chess/share/link';
import { text as shareText } from '../../../chess/share/text';
import { useBundle } from '../../../platform/records/bundle';
import { unpackStudy } from '../../../platform/wasm/records';
import { Alert } from '../../../ui/Alert';
import { Heading } from '../../../ui/Heading';
import { t } from '../../../ui/i18n';
import { paths, replaceScreen } from '../../../ui/route';
import { text } from './text';

/** Where a shared link arrives. A sound one goes straight on to the analysis board. */
export function SharedScreen({ payload, rest }: { payload: string; rest: string[] }): JSX.Element {
  const bundle = useBundle();
  const opened = useMemo(() => (bundle === 'ready' ? unpackStudy(payload) : undefined), [bundle, payload]);
  useEffect(() => {
    if (!opened || !('study' in opened)) return;
    const { at, side } = standpointIn(opened.study, rest);
    replaceScreen(draftAddress(opened.study, at, side));
  }, [opened, rest]);

  const refusal = opened && 'refusal' in opened && shareText(`link.${opened.refusal}`);
  const trouble = bundle === 'failed' ? t('app.loadFailed') : refusal;
  return (
    <>
      <Heading back={paths.start}>{text('link.title')}</Heading>
      <Alert>{trouble}</Alert>
    </>
  );
}
