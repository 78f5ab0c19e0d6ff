import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Failure } from '../../../platform/api/request';
import { Heading } from '../../../ui/Heading';
import { t } from '../../../ui/i18n';
import { paths, replaceAddress, replaceScreen } from '../../../ui/route';
import { CodeForm } from './CodeForm';
import { resolveCode } from './codes';
import './live.css';
import { text } from './text';

/** Follows a code that came in a link. It may be a seat's secret, so it leaves the address at once. */
export function JoinScreen({ code }: { code?: string }): JSX.Element {
  const [tried, setTried] = useState<{ code: string; failure?: Failure }>();
  useLayoutEffect(() => {
    if (!code) return;
    setTried({ code });
    replaceAddress(paths.join(''));
    void resolveCode(code).then((answer) => {
      if (!answer.ok) setTried({ code, failure: answer });
      else if (location.hash === paths.join('')) replaceScreen(answer.value);
    });
  }, [code]);
  return (
    <>
      <Heading back={paths.together}>{text('code.enter')}</Heading>
      {code || (tried && !tried.failure) ? (
        <p class="fine loading">{t('server.loading')}</p>
      ) : (
        <CodeForm tried={tried?.failure && { code: tried.code, failure: tried.failure }} />
      )}
    </>
  );
}
