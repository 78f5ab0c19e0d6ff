import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Study } from '../../data/studies/study';
import { copy, download, fileName, share } from '../../platform/deliver';
import { useBundle } from '../../platform/records/bundle';
import type { Color } from '../../platform/rules/types';
import { writeStudy } from '../../platform/wasm/records';
import { Choice } from '../../ui/Choice';
import { t } from '../../ui/i18n';
import { Icon } from '../../ui/Icon';
import { Sheet } from '../../ui/Sheet';
import { gameAddress, positionAddress } from './link';
import { drawPicture, type Picture } from './picture';
import './share.css';
import { text } from './text';

interface Props {
  study: Study;
  /** What is copied or downloaded, if that is less. */
  record?: Study;
  /** The index of the move that is shown, or `START`. */
  at: number;
  orientation: Color;
  onClose: () => void;
}

/** What came of the last tap, with the text itself if it has to be copied by hand. */
interface Outcome {
  said: 'copied' | 'link-copied' | 'copy-by-hand' | 'downloaded' | 'failed';
  text?: string;
}

const formats = {
  pgn: { extension: 'pgn', type: 'application/x-chess-pgn' },
  thai: { extension: 'txt', type: 'text/plain' },
  json: { extension: 'json', type: 'application/json' },
};

async function copyText(content: string, said: Outcome['said']): Promise<Outcome> {
  return (await copy(content)) ? { said } : { said: 'copy-by-hand', text: content };
}

async function sendLink(address: string): Promise<Outcome | undefined> {
  const url = location.origin + location.pathname + address;
  return (await share({ url })) ? undefined : copyText(url, 'link-copied');
}

function save(file: File): Outcome | undefined {
  return download(file) ? { said: 'downloaded' } : undefined;
}

async function sendPicture(picture: Blob): Promise<Outcome | undefined> {
  const file = new File([picture], fileName('mekong', 'png'), { type: picture.type });
  return (await share({ files: [file] })) ? undefined : save(file);
}

/** It is drawn ahead, because a browser lets a page share only straight after a tap. */
function usePicture({ study, at, orientation }: Props): Picture | undefined {
  const [picture, setPicture] = useState<Picture>();
  useEffect(() => {
    drawPicture(study, at, orientation).then(setPicture, console.error);
  }, [study, at, orientation]);
  return picture;
}

export function ShareSheet(props: Props): JSX.Element {
  const { study, record = study, at, orientation, onClose } = props;
  const [bundle, picture] = [useBundle(), usePicture(props)];
  const [format, setFormat] = useState<keyof typeof formats>('pgn');
  const [outcome, setOutcome] = useState<Outcome>();

  const attempt = async (action: () => Promise<Outcome | undefined> | Outcome | undefined): Promise<void> => {
    try {
      setOutcome(await action());
    } catch (error) {
      console.error(error);
      setOutcome({ said: 'failed' });
    }
  };
  const button = (label: string, action: Parameters<typeof attempt>[0], isReady = bundle === 'ready'): JSX.Element => (
    <button class="button" disabled={!isReady} onClick={() => void attempt(action)}>
      {label}
    </button>
  );
  const { extension, type } = formats[format];

  return (
    <Sheet title={t('common.share')} onClose={onClose}>
      <div class="sharing">
        {picture ? <img src={picture.address} alt={text('share.preview')} /> : <Icon name="board" />}
        <div>
          {study.moves.length > 0 && button(text('share.game'), () => sendLink(gameAddress(study, at, orientation)))}
          {button(text('share.position'), () => sendLink(positionAddress(study, at, orientation)))}
          {button(text('share.picture'), () => picture && sendPicture(picture.blob), picture !== undefined)}
        </div>
      </div>
      <Choice
        label={text('share.record')}
        look="titled"
        value={format}
        options={(['pgn', 'thai', 'json'] as const).map((value) => ({
          value,
          label: value === 'thai' ? text('share.thai') : value.toUpperCase(),
        }))}
        onChange={setFormat}
      />
      <div class="buttons">
        {button(text('share.copy'), () => copyText(writeStudy(record, format), 'copied'))}
        {button(text('share.download'), () =>
          save(new File([writeStudy(record, format)], fileName('mekong', extension), { type })),
        )}
      </div>
      <p class="fine sharing-outcome" role="status">
        {bundle === 'failed' ? t('app.loadFailed') : outcome && text(`share.${outcome.said}`)}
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
    </Sheet>
  );
}
