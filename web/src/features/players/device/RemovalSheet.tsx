import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { backupOf } from '../../../data/backup/players';
import type { Owner } from '../../../data/owner';
import { onlyHere, removePlayer, type OnlyHere } from '../../../data/removal';
import { download } from '../../../platform/deliver';
import { Alert } from '../../../ui/Alert';
import { t } from '../../../ui/i18n';
import { Icon } from '../../../ui/Icon';
import { playerName } from '../../../ui/Portrait';
import { paths, replaceScreen } from '../../../ui/route';
import { Sheet } from '../../../ui/Sheet';
import { text } from '../text';
import './players.css';

/** Says what exists only on this device, and then removes the player from it. */
export function RemovalSheet({ player, onClose }: { player: Owner; onClose: () => void }): JSX.Element {
  const [alone, setAlone] = useState<OnlyHere>();
  const [state, setState] = useState<'removing' | 'saved' | 'failed'>();
  useEffect(() => void onlyHere(player).then(setAlone, () => setState('failed')), [player]);
  const isCounting = !alone && !state;
  const losses = (Object.entries(alone ?? {}) as [keyof OnlyHere, number][]).filter(([, count]) => count > 0);
  const fail = (): void => setState('failed');
  const backUp = (): void =>
    void backupOf([player])
      .then(download)
      .then((isSaved) => isSaved && setState('saved'), fail);
  const remove = (): void => {
    setState('removing');
    replaceScreen(paths.players);
    removePlayer(player).catch(console.error);
  };
  return (
    <Sheet title={text('removal.title', { name: playerName(player) })} onClose={onClose}>
      {isCounting && <p>{t('server.loading')}</p>}
      {alone && <p>{text(losses.length > 0 ? 'removal.onlyHere' : 'removal.nothing')}</p>}
      {losses.length > 0 && (
        <>
          <ul class="warning losses">
            {losses.map(([what, count]) => (
              <li key={what}>{text(`removal.${what}`, { count })}</li>
            ))}
          </ul>
          <button class="button" onClick={backUp}>
            <Icon name={state === 'saved' ? 'tick' : 'download'} />
            {text('removal.backUp')}
          </button>
        </>
      )}
      <Alert>{state === 'failed' && t('storage.notSaving')}</Alert>
      <div class="buttons">
        <button class="button" onClick={onClose}>
          {t('common.cancel')}
        </button>
        <button class="button primary" disabled={isCounting || state === 'removing'} onClick={remove}>
          {text('removal.confirm')}
        </button>
      </div>
    </Sheet>
  );
}
