import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ShareSheet } from '../../../chess/share/ShareSheet';
import type { Color } from '../../../platform/rules/types';
import { Alert } from '../../../ui/Alert';
import { t } from '../../../ui/i18n';
import { paths, replaceScreen } from '../../../ui/route';
import { RowButton } from '../../../ui/RowButton';
import { Sheet } from '../../../ui/Sheet';
import { PlayOnSheet } from '../editor/PlayOnSheet';
import type { Desk } from './desk';
import { tagOf, text } from './text';

interface Props {
  desk: Desk;
  orientation: Color;
  onFlip: () => void;
  onType: () => void;
  onClose: () => void;
}

function Removal({ desk, onClose }: Pick<Props, 'desk' | 'onClose'>): JSX.Element {
  const [hasFailed, setFailed] = useState(false);
  const remove = (): void =>
    void desk.remove().then((isGone) => (isGone ? replaceScreen(paths.newAnalysis) : setFailed(true)));
  return (
    <Sheet title={text('remove.ask')} onClose={onClose}>
      {hasFailed && <Alert>{t('storage.notSaving')}</Alert>}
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

export function MenuSheet({ desk, orientation, onFlip, onType, onClose }: Props): JSX.Element {
  const [opened, open] = useState<'share' | 'play' | 'remove'>();
  const [{ study, at }, { fen, canStartCount, canStopCount }] = [desk.place, desk.position.value];
  if (opened === 'share') return <ShareSheet {...{ study, at, orientation, onClose }} />;
  if (opened === 'play') return <PlayOnSheet variant={study.variant} fen={fen} onClose={onClose} />;
  if (opened === 'remove') return <Removal desk={desk} onClose={onClose} />;

  const action = canStartCount ? 'start' : canStopCount && 'stop';
  const count = (action: 'start' | 'stop'): void => {
    desk.count.value = `count-${action}`;
    onClose();
  };
  // A game is named for its players, so there the field only says where they played.
  const nameLabel = text((tagOf(study, 'White') ?? tagOf(study, 'Black')) ? 'event' : 'name');
  const rename = (name: string): void => {
    const others = study.tags.filter(([tag]) => tag !== 'Event');
    desk.change({ study: { ...study, tags: name ? [['Event', name], ...others] : others }, at });
  };
  return (
    <Sheet title={t('game.menu')} onClose={onClose}>
      <div class="rows card">
        {action && <RowButton icon="history" label={t(`count.${action}`)} onClick={() => count(action)} />}
        <RowButton icon="flip" label={t('game.flip')} onClick={onFlip} />
        <RowButton icon="keyboard" label={t('game.typeMove')} onClick={onType} />
        <RowButton icon="share" label={t('common.share')} onClick={() => open('share')} />
        {study.moves.length > 0 && (
          <RowButton
            icon="chart"
            label={t('game.review')}
            onClick={() => location.assign(paths.review(desk.id.value))}
          />
        )}
        <RowButton icon="people" label={text('playOn')} onClick={() => open('play')} />
        <RowButton icon="board" label={text('edit')} onClick={() => location.assign(paths.edit(study.variant, fen))} />
        <RowButton icon="bin" label={text('remove')} onClick={() => open('remove')} />
      </div>
      <input
        class="field"
        dir="auto"
        maxLength={120}
        aria-label={nameLabel}
        placeholder={nameLabel}
        defaultValue={tagOf(study, 'Event')}
        onInput={(event) => rename(event.currentTarget.value.trim())}
      />
    </Sheet>
  );
}
