import type { JSX } from 'preact';
import { variantName } from '../../../chess/notation/words';
import type { Settings } from '../../../data/tournaments/saved';
import { variants } from '../../../platform/rules';
import type { Format, Regulations, Team } from '../../../platform/wasm/events';
import { Choice } from '../../../ui/Choice';
import { t } from '../../../ui/i18n';
import { Switch } from '../../../ui/Switch';
import { Select } from '../fields';
import { text } from '../text';
import { TieBreakOrder } from './TieBreakOrder';

const kinds = ['swiss', 'round-robin', 'knock-out'] as const;
const MOST_ROUNDS = 30;

/** After so many rounds everyone has met everyone. */
export function mostRounds(players: number): number {
  return Math.max(1, players - 1 + (players % 2));
}

/** One more than it takes to leave a single player who has won every game. */
export function usualRounds(players: number): number {
  return Math.min(Math.ceil(Math.log2(Math.max(players, 2))) + 1, mostRounds(players));
}

interface Props {
  /** In the largest section. */
  players: number;
  /** What some of them share, and can be kept apart by. */
  teams: Team[];
  regulations: Regulations;
  setRegulations: (regulations: Regulations) => void;
  /** How many rounds have been paired. */
  paired: number;
  format: Format;
  settings: Settings;
  setFormat: (format: Format) => void;
  setSettings: (settings: Settings) => void;
}

/** The format and the rules. */
export function Terms(props: Props): JSX.Element {
  const { players, teams, paired, format, settings, regulations, setFormat, setSettings, setRegulations } = props;
  const planned = format.kind === 'swiss' ? format.rounds : 0;
  const most = Math.min(MOST_ROUNDS, Math.max(mostRounds(players), planned));
  const lengths = Array.from({ length: most }, (_, at) => at + 1).filter((rounds) => rounds >= paired);
  return (
    <>
      {paired === 0 && (
        <div>
          <Choice
            look="titled"
            label={text('format')}
            value={format.kind}
            options={kinds.map((value) => ({ value, label: text(`format.${value}`) }))}
            onChange={(kind) => setFormat(kind === 'swiss' ? { kind, rounds: usualRounds(players) } : { kind })}
          />
          <small>{text(`format.${format.kind}.about`, { rounds: mostRounds(players) })}</small>
        </div>
      )}
      <div class="side-by-side rules-and-rounds">
        <Select
          label={t('start.rules')}
          value={settings.variant}
          options={variants.map((variant) => [variant, variantName(variant)])}
          onChange={(variant) => setSettings({ ...settings, variant })}
        />
        {format.kind === 'swiss' && (
          <Select
            label={text('rounds')}
            value={format.rounds}
            options={lengths.map((rounds) => [rounds, String(rounds)])}
            onChange={(rounds) => setFormat({ kind: 'swiss', rounds })}
          />
        )}
      </div>
      {format.kind === 'swiss' && <small>{text('rounds.usual', { players, rounds: usualRounds(players) })}</small>}
      {format.kind !== 'round-robin' && teams.length > 0 && (
        <Choice<Team | 'none'>
          look="titled"
          label={text('apart')}
          value={regulations.apart ?? 'none'}
          options={(['none', ...teams] as const).map((value) => ({ value, label: text(`apart.${value}`) }))}
          onChange={(team) => setRegulations({ ...regulations, apart: team === 'none' ? undefined : team })}
        />
      )}
      {format.kind !== 'knock-out' && (
        <TieBreakOrder
          isSwiss={format.kind === 'swiss'}
          order={regulations.tieBreaks}
          onChange={(tieBreaks) => setRegulations({ ...regulations, tieBreaks })}
        />
      )}
      {format.kind === 'knock-out' && (
        <div class="rows card">
          <Switch
            label={text('thirdPlace')}
            on={regulations.thirdPlace}
            onChange={(thirdPlace) => setRegulations({ ...regulations, thirdPlace })}
          />
          <Switch
            label={text('makpong')}
            about={t('rules.makpong.about')}
            on={settings.makpong}
            onChange={(makpong) => setSettings({ ...settings, makpong })}
          />
        </div>
      )}
    </>
  );
}
