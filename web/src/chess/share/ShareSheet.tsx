import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Study } from '../../data/studies/study';
import { fileName } from '../../platform/deliver';
import type { Color } from '../../platform/rules/types';
import { packStudy, writeStudy } from '../../platform/wasm/records';
import { Choice } from '../../ui/Choice';
import { t } from '../../ui/i18n';
import { useSharing } from '../../ui/invite/address';
import { Sheet } from '../../ui/Sheet';
import { AnimationButton } from './AnimationButton';
import { embedCode } from './embedding';
import { gameAddress, positionAddress } from './link';
import { copyEmbedCode, copyText, Preview, save, sendImage, sendLink, usePicture, useSending } from './Sending';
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

const formats = {
  pgn: { extension: 'pgn', type: 'application/x-chess-pgn' },
  thai: { extension: 'txt', type: 'text/plain' },
  json: { extension: 'json', type: 'application/json' },
  embed: { extension: 'html', type: 'text/html' },
};

export function ShareSheet({ study, record = study, at, orientation, onClose }: Props): JSX.Element {
  const [sending, picture, { address }] = [useSending(), usePicture(study, at, orientation), useSharing()];
  const [format, setFormat] = useState<keyof typeof formats>('pgn');
  const [{ button }, { extension, type }, hasMoves] = [sending, formats[format], study.moves.length > 0];
  const written = (): string =>
    format === 'embed' ? embedCode(address, [packStudy(study), at, orientation]) : writeStudy(record, format);

  return (
    <Sheet title={t('common.share')} onClose={onClose}>
      <Preview picture={picture}>
        {hasMoves && button(text('share.game'), () => sendLink(gameAddress(study, at, orientation)))}
        {button(text('share.position'), () => sendLink(positionAddress(study, at, orientation)))}
        <div class="buttons">
          {button(text('share.picture'), () => picture && sendImage(picture.blob), picture !== undefined)}
          {hasMoves && <AnimationButton {...{ study, at, orientation, sending }} />}
        </div>
      </Preview>
      <Choice
        label={text('share.record')}
        look="titled"
        value={format}
        options={(['pgn', 'thai', 'json', 'embed'] as const).map((value) => ({
          value,
          label: value === 'thai' || value === 'embed' ? text(`share.${value}`) : value.toUpperCase(),
        }))}
        onChange={setFormat}
      />
      <div class="buttons">
        {button(text('share.copy'), () => (format === 'embed' ? copyEmbedCode : copyText)(written()))}
        {button(text('share.download'), () => save(new File([written()], fileName('mekong', extension), { type })))}
      </div>
      {sending.report}
    </Sheet>
  );
}
