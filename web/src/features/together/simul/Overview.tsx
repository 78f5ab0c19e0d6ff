import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useBundle } from '../../../platform/records/bundle';
import { Alert } from '../../../ui/Alert';
import { t } from '../../../ui/i18n';
import { Question } from '../../../ui/Question';
import { paths } from '../../../ui/route';
import { RowButton } from '../../../ui/RowButton';
import { Invitation } from '../live/Invitation';
import { LivePage } from '../live/Lobby';
import { SecretCode } from '../live/SecretCode';
import { Boards } from './Boards';
import { boardNumber, type Exhibition } from './exhibition';
import { downloadGames } from './pgn';
import { Score } from './Score';
import { text } from './text';

function Download({ exhibition }: { exhibition: Exhibition }): JSX.Element | null {
  const bundle = useBundle();
  if (bundle === 'failed') return <Alert>{t('app.loadFailed')}</Alert>;
  return bundle === 'loading' ? null : (
    <RowButton icon="download" label={text('download')} onClick={() => downloadGames(exhibition)} />
  );
}

/** Every board at once, with the score and the way in: for the host, and for a projector. */
export function Overview({ exhibition }: { exhibition: Exhibition }): JSX.Element {
  const [sheet, setSheet] = useState<'code' | 'close'>();
  const close = (): void => setSheet(undefined);
  const { id, code } = exhibition;
  const [isHost, empty, taken] = [exhibition.isHost.value, exhibition.empty.value, exhibition.taken.value];
  const first = exhibition.waiting.value[0] ?? taken.find(({ live }) => live.value.status === 'playing');
  return (
    <LivePage title={t('games.simul')} connection={exhibition.connection} class="simul">
      <div class="simul-top">
        <Score exhibition={exhibition} />
        {isHost && first && (
          <a class="button primary" href={paths.simul(id, boardNumber(first))}>
            {text('goRound', { waiting: exhibition.waiting.value.length })}
          </a>
        )}
        {empty.length > 0 && (
          <>
            <Invitation path={paths.join(id)} code={id} />
            <p class="fine" role="status">
              {text('joined', { taken: taken.length, boards: taken.length + empty.length })}
            </p>
          </>
        )}
      </div>
      <Boards exhibition={exhibition} />
      {(taken.length > 0 || (isHost && empty.length > 0)) && (
        <div class="rows card simul-tools">
          {isHost && empty.length > 0 && (
            <RowButton icon="close" label={text('close')} onClick={() => setSheet('close')} />
          )}
          {taken.length > 0 && <Download exhibition={exhibition} />}
          {isHost && code && <RowButton icon="key" label={text('code')} onClick={() => setSheet('code')} />}
        </div>
      )}
      {sheet === 'code' && code && <SecretCode title={text('code')} code={code} onClose={close} />}
      {sheet === 'close' && (
        <Question
          title={text('close')}
          text={text('close.about')}
          answers={[[text('close.yes'), () => exhibition.closeEmptyBoards()]]}
          close={close}
        />
      )}
    </LivePage>
  );
}
