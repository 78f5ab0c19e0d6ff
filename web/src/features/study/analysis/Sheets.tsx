import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ShareSheet } from '../../../chess/share/ShareSheet';
import { tagOf } from '../../../data/studies/name';
import { Alert } from '../../../ui/Alert';
import { t } from '../../../ui/i18n';
import { closeAnd } from '../../../ui/Question';
import { paths, replaceScreen } from '../../../ui/route';
import { RowButton } from '../../../ui/RowButton';
import { Sheet } from '../../../ui/Sheet';
import { PlayOnSheet } from '../editor/PlayOnSheet';
import type { StudyController } from './controller';
import { NoteSheet } from './NoteSheet';
import { text } from './text';
import { withoutTries } from './tree';

interface Props {
  controller: StudyController;
  onClose: () => void;
}

function Removal({ controller, onClose }: Props): JSX.Element {
  const [hasFailed, setFailed] = useState(false);
  const remove = (): void =>
    void controller.remove().then((isGone) => (isGone ? replaceScreen(paths.newAnalysis) : setFailed(true)));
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

function Menu({ controller, onClose }: Props): JSX.Element {
  const [study, { fen, canStartCount, canStopCount }] = [controller.study.value, controller.position.value];
  const open = (sheet: StudyController['sheet']['value']): unknown => (controller.sheet.value = sheet);
  const action = canStartCount ? 'start' : canStopCount && 'stop';
  // A game is named for its players, so there the field only says where they played.
  const nameLabel = text((tagOf(study, 'White') ?? tagOf(study, 'Black')) ? 'event' : 'name');
  return (
    <Sheet title={t('game.menu')} onClose={onClose}>
      <div class="rows card">
        {action && (
          <RowButton
            icon="history"
            label={t(`count.${action}`)}
            onClick={closeAnd(onClose, () => (controller.count.value = `count-${action}`))}
          />
        )}
        <RowButton icon="flip" label={t('game.flip')} onClick={closeAnd(onClose, () => controller.flip())} />
        <RowButton icon="keyboard" label={t('game.typeMove')} onClick={() => open('type')} />
        <RowButton icon="share" label={t('common.share')} onClick={() => open('share')} />
        {study.moves.length > 0 && (
          <RowButton
            icon="chart"
            label={t('game.review')}
            onClick={() => location.assign(paths.review(controller.id.value))}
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
        onInput={(event) => controller.rename(event.currentTarget.value.trim())}
      />
    </Sheet>
  );
}

/** The sheet that is open over the analysis board. */
export function Sheets({ controller }: { controller: StudyController }): JSX.Element | undefined {
  const [{ study, at }, onClose] = [controller.place, controller.closeSheet];
  switch (controller.sheet.value) {
    case 'menu':
      return <Menu controller={controller} onClose={onClose} />;
    case 'note':
      return <NoteSheet controller={controller} onClose={onClose} />;
    case 'share':
      return (
        <ShareSheet
          {...{ study, at, onClose }}
          record={withoutTries(study)}
          orientation={controller.orientation.value}
        />
      );
    case 'play':
      return <PlayOnSheet variant={study.variant} fen={controller.position.value.fen} onClose={onClose} />;
    case 'remove':
      return <Removal controller={controller} onClose={onClose} />;
    default:
      return undefined;
  }
}
