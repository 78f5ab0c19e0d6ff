import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { canShare, share, startDownload } from '../../platform/deliver';
import { t } from '../../ui/i18n';
import { Icon } from '../../ui/Icon';
import { paths } from '../../ui/route';
import { CopyButton } from './CopyButton';
import { Leave } from './Leave';
import { text } from './text';

function OtherWays({ file }: { file: File }): JSX.Element {
  const [isPicture, isText] = [file.type.startsWith('image/'), /^text\/|json|pgn/.test(file.type)];
  const [content, setContent] = useState<string>();
  useEffect(() => {
    const reader = new FileReader();
    reader.onload = () => setContent(reader.result as string);
    if (isPicture) reader.readAsDataURL(file);
    else if (isText) reader.readAsText(file);
  }, [file, isPicture, isText]);
  return (
    <>
      {isPicture && content && <img class="keep-picture" src={content} alt={file.name} />}
      {isPicture && <p>{text('stuck.picture')}</p>}
      {isText && <CopyButton content={content} label={text('stuck.copy')} />}
      {canShare({ files: [file] }) && (
        <button class="button" onClick={() => void share({ files: [file] })}>
          <Icon name="share" />
          {t('common.share')}
        </button>
      )}
    </>
  );
}

/** What to do instead, when another app's browser would drop a download or a print without a word. */
export function StuckWays({ wanted }: { wanted: File | 'print' }): JSX.Element {
  return (
    <>
      {wanted !== 'print' && <OtherWays file={wanted} />}
      <p>{text('stuck.leave')}</p>
      <Leave page={location.hash === paths.keep ? paths.start : location.hash} />
      <button class="link" onClick={() => (wanted === 'print' ? window.print() : startDownload(wanted))}>
        {text('stuck.anyway')}
      </button>
    </>
  );
}
