import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../i18n';
import { paths } from '../route';
import { viewPosition } from '../rules';
import type { Color } from '../rules/types';
import { recordAt, type Study } from '../studies/study';
import { Choice } from '../ui/Choice';
import { copy, download, fileName, share } from '../ui/deliver';
import { Icon } from '../ui/Icon';
import { Sheet } from '../ui/Sheet';
import { packStudy, writeStudy } from '../wasm/records';
import { useBundle } from './bundle';
import { drawPicture, type Picture } from './picture';
import './records.css';
import { message } from './words';

interface Props {
  study: Study;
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

function positionAt(study: Study, at: number): Study {
  const { variant, automatic } = study;
  return { variant, automatic, fen: viewPosition(recordAt(study, at)).fen, tags: [], result: '*', moves: [] };
}

async function copyText(text: string, said: Outcome['said']): Promise<Outcome> {
  return (await copy(text)) ? { said } : { said: 'copy-by-hand', text };
}

async function sendLink(study: Study): Promise<Outcome | undefined> {
  const url = location.origin + location.pathname + paths.shared(packStudy(study));
  return (await share({ url })) ? undefined : copyText(url, 'link-copied');
}

function save(file: File): Outcome {
  download(file);
  return { said: 'downloaded' };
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
  const { study, at, onClose } = props;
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
        {picture ? <img src={picture.address} alt={message('share.preview')} /> : <Icon name="board" />}
        <div>
          {study.moves.length > 0 && button(message('share.game'), () => sendLink(study))}
          {button(message('share.position'), () => sendLink(positionAt(study, at)))}
          {button(message('share.picture'), () => picture && sendPicture(picture.blob), picture !== undefined)}
        </div>
      </div>
      <Choice
        label={message('share.record')}
        look="titled"
        value={format}
        options={(['pgn', 'thai', 'json'] as const).map((value) => ({
          value,
          label: value === 'thai' ? message('share.thai') : value.toUpperCase(),
        }))}
        onChange={setFormat}
      />
      <div class="buttons">
        {button(message('share.copy'), () => copyText(writeStudy(study, format), 'copied'))}
        {button(message('share.download'), () =>
          save(new File([writeStudy(study, format)], fileName('mekong', extension), { type })),
        )}
      </div>
      <p class="fine sharing-outcome" role="status">
        {bundle === 'failed' ? t('app.loadFailed') : outcome && message(`share.${outcome.said}`)}
      </p>
      {outcome?.text && (
        <textarea
          class="field record-text"
          aria-label={message('share.copy-by-hand')}
          readOnly
          value={outcome.text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </Sheet>
  );
}
