import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PlayOnSheet } from '../editor/PlayOnSheet';
import { t } from '../i18n';
import { ShareSheet } from '../records/ShareSheet';
import { paths } from '../route';
import type { Color } from '../rules/types';
import { Icon, type IconName } from '../ui/Icon';
import { Sheet } from '../ui/Sheet';
import type { Desk } from './desk';
import { tagOf, text } from './text';

interface Props {
  desk: Desk;
  orientation: Color;
  /** False while a running ranked game has this position. */
  mayReview: boolean;
  onFlip: () => void;
  onClose: () => void;
}

function row(icon: IconName, label: string, onClick: () => void): JSX.Element {
  return (
    <button class="row" onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

function Removal({ desk, onClose }: Pick<Props, 'desk' | 'onClose'>): JSX.Element {
  const [hasFailed, setFailed] = useState(false);
  const remove = (): void =>
    void desk.remove().then(
      () => location.replace(paths.newAnalysis),
      () => setFailed(true),
    );
  return (
    <Sheet title={text('remove.ask')} onClose={onClose}>
      {hasFailed && (
        <p class="warning" role="alert">
          {t('storage.notSaving')}
        </p>
      )}
      <div class="buttons">
        <button class="button" onClick={onClose}>
          {t('common.cancel')}
        </button>
        <button class="button primary" onClick={remove}>
          {text('remove')}
        </button>
      </div>
    </Sheet>
  );
}

export function MenuSheet({ desk, orientation, mayReview, onFlip, onClose }: Props): JSX.Element {
  const [opened, open] = useState<'share' | 'play' | 'remove'>();
  const [{ study, at }, { fen, canStartCount, canStopCount }] = [desk.place, desk.position.value];
  if (opened === 'share') return <ShareSheet {...{ study, at, orientation, onClose }} />;
  if (opened === 'play') return <PlayOnSheet variant={study.variant} fen={fen} onClose={onClose} />;
  if (opened === 'remove') return <Removal desk={desk} onClose={onClose} />;

  const count = (action: 'start' | 'stop'): JSX.Element =>
    row('history', t(`count.${action}`), () => {
      desk.count.value = `count-${action}`;
      onClose();
    });
  const rename = (name: string): void => {
    const others = study.tags.filter(([tag]) => tag !== 'Event');
    desk.change({ study: { ...study, tags: name ? [['Event', name], ...others] : others }, at });
  };
  return (
    <Sheet title={t('game.menu')} onClose={onClose}>
      <div class="rows card">
        {canStartCount && count('start')}
        {canStopCount && count('stop')}
        {row('flip', t('game.flip'), onFlip)}
        {row('share', t('common.share'), () => open('share'))}
        {mayReview &&
          study.moves.length > 0 &&
          row('chart', t('game.review'), () => location.assign(paths.review(desk.id.value)))}
        {row('people', text('playOn'), () => open('play'))}
        {row('board', text('edit'), () => location.assign(paths.edit(study.variant, fen)))}
        {row('bin', text('remove'), () => open('remove'))}
      </div>
      <input
        class="field"
        dir="auto"
        maxLength={120}
        aria-label={text('name')}
        placeholder={text('name')}
        defaultValue={tagOf(study, 'Event')}
        onInput={(event) => rename(event.currentTarget.value.trim())}
      />
    </Sheet>
  );
}
