/** What the share sheets have in common: the picture, the buttons, and a word on how the last tap went. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Study } from '../../data/studies/study';
import { copy, download, fileName, share } from '../../platform/deliver';
import { useBundle } from '../../platform/records/bundle';
import type { Color } from '../../platform/rules/types';
import { t } from '../../ui/i18n';
import { Icon } from '../../ui/Icon';
import { drawPicture, type Picture } from './picture';
import './share.css';
import { text } from './text';

/** What came of a tap, with the text itself if the player is to see it or copy it by hand. */
export interface Outcome {
  said: string;
  text?: string;
}

type Action = () => Promise<Outcome | undefined> | Outcome | undefined;

export interface Sending {
  /** Unless told otherwise, it is ready once records can be written. */
  button: (label: string, action: Action, isReady?: boolean) => JSX.Element;
  report: JSX.Element;
}

export async function copyText(content: string, said = text('share.copied')): Promise<Outcome> {
  return (await copy(content)) ? { said } : { said: text('share.copy-by-hand'), text: content };
}

export async function copyEmbedCode(code: string): Promise<Outcome> {
  return { ...(await copyText(code, text('share.embed-copied'))), text: code };
}

export async function sendLink(address: string): Promise<Outcome | undefined> {
  const url = location.origin + location.pathname + address;
  return (await share({ url })) ? undefined : copyText(url, text('share.link-copied'));
}

export function save(file: File): Outcome | undefined {
  return download(file) ? { said: text('share.downloaded') } : undefined;
}

export function imageFile(image: Blob): File {
  return new File([image], fileName('mekong', image.type.replace('image/', '')), { type: image.type });
}

export async function sendImage(image: Blob): Promise<Outcome | undefined> {
  const file = imageFile(image);
  return (await share({ files: [file] })) ? undefined : save(file);
}

export function useSending(): Sending {
  const bundle = useBundle();
  const [outcome, setOutcome] = useState<Outcome>();
  const attempt = async (action: Action): Promise<void> => {
    try {
      setOutcome(await action());
    } catch (error) {
      console.error(error);
      setOutcome({ said: text('share.failed') });
    }
  };
  return {
    button: (label, action, isReady = bundle === 'ready') => (
      <button class="button" disabled={!isReady} onClick={() => void attempt(action)}>
        {label}
      </button>
    ),
    report: (
      <>
        <p class="fine sharing-outcome" role="status">
          {bundle === 'failed' ? t('app.loadFailed') : outcome?.said}
        </p>
        {outcome?.text && (
          <textarea
            class="field record-text"
            aria-label={text('share.copy-by-hand')}
            readOnly
            value={outcome.text}
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
      </>
    ),
  };
}

/** It is drawn ahead, because a browser lets a page share only straight after a tap. */
export function usePicture(study: Study, at: number, orientation: Color): Picture | undefined {
  const [picture, setPicture] = useState<Picture>();
  useEffect(() => {
    drawPicture(study, at, orientation).then(setPicture, console.error);
  }, [study, at, orientation]);
  return picture;
}

/** The picture, with buttons beside it. */
export function Preview({ picture, children }: { picture?: Picture; children: ComponentChildren }): JSX.Element {
  return (
    <div class="sharing">
      {picture ? <img src={picture.address} alt={text('share.preview')} /> : <Icon name="board" />}
      <div>{children}</div>
    </div>
  );
}
