import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TimeSelect } from '../../../chess/options/TimeSelect';
import { Alert } from '../../../ui/Alert';
import { failureText } from '../../../ui/failure';
import { t } from '../../../ui/i18n';
import { paths } from '../../../ui/route';
import { Sheet } from '../../../ui/Sheet';
import { Switch } from '../../../ui/Switch';
import { text } from '../text';
import { nameOf, type PlacedGame, type Section } from '../views';
import { openLiveGames } from './opening';

interface Props {
  section: Section;
  /** Those that could be opened. */
  games: PlacedGame[];
  onClose: () => void;
}

/** Chooses the boards that are played on devices, and their clock. */
export function OpenSheet({ section, games, onClose }: Props): JSX.Element {
  const [withNames, setWithNames] = useState(!section.settings.isPrivate);
  const [hasClock, setHasClock] = useState(false);
  const [minutes, setMinutes] = useState(15);
  const [increment, setIncrement] = useState(5);
  const [state, setState] = useState<{ isBusy?: boolean; failure?: string }>({});
  const [leftOut, setLeftOut] = useState<number[]>([]);
  const chosen = games.filter(({ board }) => !leftOut.includes(board));
  const open = async (): Promise<void> => {
    setState({ isBusy: true });
    const failure = await openLiveGames(
      section,
      chosen,
      hasClock ? { initial: minutes * 60, increment } : undefined,
      withNames,
    );
    if (failure) setState({ failure: failureText(failure) });
    else location.assign(paths.tournament(section.saved.id, section.index, 'slips'));
  };
  return (
    <Sheet title={text('live.open')} onClose={onClose}>
      <p>{text('live.about', { count: chosen.length })}</p>
      {games.length > 1 && (
        <div class="rows card chosen-boards">
          <Switch
            label={text('live.all')}
            on={chosen.length === games.length}
            onChange={(on) => setLeftOut(on ? [] : games.map(({ board }) => board))}
          />
          {games.map(({ board, number, white, black }) => (
            <Switch
              key={board}
              label={text('board', { number })}
              about={`${nameOf(section, white)} – ${nameOf(section, black)}`}
              on={!leftOut.includes(board)}
              onChange={(on) => setLeftOut(on ? leftOut.filter((other) => other !== board) : [...leftOut, board])}
            />
          ))}
        </div>
      )}
      <div class="rows card">
        <Switch label={text('live.names')} about={text('live.names.about')} on={withNames} onChange={setWithNames} />
        <Switch label={t('start.clock')} on={hasClock} onChange={setHasClock} />
        {hasClock && (
          <div class="row">
            <TimeSelect label={text('live.time')} value={minutes} onChange={setMinutes} />
            <TimeSelect isIncrement label={t('start.increment')} value={increment} onChange={setIncrement} />
          </div>
        )}
      </div>
      <Alert>{state.failure}</Alert>
      <button
        class="button primary"
        disabled={chosen.length === 0}
        aria-busy={state.isBusy}
        onClick={() => state.isBusy || void open()}
      >
        {state.isBusy ? t('server.loading') : text('live.confirm')}
      </button>
    </Sheet>
  );
}
