import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Prizes, SavedTournament, Settings } from '../../../data/tournaments/saved';
import type { Team } from '../../../platform/wasm/events';
import { Alert } from '../../../ui/Alert';
import { Sheet } from '../../../ui/Sheet';
import { Switch } from '../../../ui/Switch';
import { take } from '../changes';
import { Select, TextField } from '../fields';
import { text } from '../text';
import { useAttempt } from '../useAttempt';
import { prizesOf } from './prizes';

const numbers = [1, 2, 3, 4, 5, 6, 8, 10].map((number) => [number, String(number)] as const);

export function CountedSelect(props: { value: number; onChange: (counted: number) => void }): JSX.Element {
  return <Select label={text('teams.counted')} options={numbers} {...props} />;
}

interface Props {
  saved: SavedTournament;
  settings: Settings;
  teams: Team[];
  onClose: () => void;
}

export function PrizesSheet({ saved, settings, teams, onClose }: Props): JSX.Element {
  const [prizes, setPrizes] = useState(prizesOf(settings));
  const [refusal, settle] = useAttempt(onClose);
  const set = (changed: Partial<Prizes>): void => setPrizes({ ...prizes, ...changed });
  return (
    <Sheet title={text('prizes.choose')} onClose={onClose}>
      <Select
        label={text('prizes.places')}
        value={prizes.places}
        options={numbers}
        onChange={(places) => set({ places })}
      />
      <TextField label={text('prizes.ages')} value={prizes.ages} onChange={(ages) => set({ ages })} />
      <div class="rows card">
        <Switch label={text('prizes.girls')} on={prizes.girls} onChange={(girls) => set({ girls })} />
        <Switch label={text('prizes.boys')} on={prizes.boys} onChange={(boys) => set({ boys })} />
        <Switch label={text('prizes.oneEach')} on={prizes.oneEach} onChange={(oneEach) => set({ oneEach })} />
      </div>
      {teams.length > 0 && (
        <div class="side-by-side">
          <Select<Team | undefined>
            label={text('prizes.teams')}
            value={prizes.teams}
            options={[[undefined, '–'], ...teams.map((team) => [team, text(`ranked.${team}`)] as const)]}
            onChange={(teams) => set({ teams })}
          />
          {prizes.teams && <CountedSelect value={prizes.counted} onChange={(counted) => set({ counted })} />}
        </div>
      )}
      <Alert>{refusal}</Alert>
      <button class="button primary" onClick={() => settle(take(saved.id, { settings: { ...settings, prizes } }))}>
        {text('save')}
      </button>
    </Sheet>
  );
}
