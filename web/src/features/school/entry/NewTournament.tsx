import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { choices } from '../../../data/choices';
import { TOURNAMENT_FORMAT, type SavedTournament, type Settings } from '../../../data/tournaments/saved';
import { saveTournament } from '../../../data/tournaments/store';
import { randomId, randomInteger } from '../../../platform/random';
import { usualRegulations, type Format, type Player, type Regulations } from '../../../platform/wasm/events';
import { Alert } from '../../../ui/Alert';
import { Heading } from '../../../ui/Heading';
import { paths, replaceScreen } from '../../../ui/route';
import { Switch } from '../../../ui/Switch';
import { TextField } from '../fields';
import { text } from '../text';
import { sectionsOf } from '../views';
import { useClassLists } from './classLists';
import './entry.css';
import { NamesInput } from './NamesInput';
import { teamsOf, type Group } from './sections';
import { SectionsChoice } from './SectionsChoice';
import { mostRounds, Terms, usualRounds } from './Terms';

interface Seeding {
  byLot: boolean;
  byRating: boolean;
}

/** Lots, or the list's order, decide among those whom ratings do not. */
function seeded(players: Player[], { byLot, byRating }: Seeding): Player[] {
  const lots = players.map((player) => ({
    player,
    rating: byRating ? (player.rating ?? 0) : 0,
    lot: byLot ? randomInteger() : 0,
  }));
  return lots.sort((a, b) => b.rating - a.rating || a.lot - b.lot).map(({ player }) => player);
}

function newTournament(
  settings: Settings,
  format: Format,
  regulations: Regulations,
  groups: Group[],
  seeding: Seeding,
): SavedTournament {
  const sections = groups.map(({ players }) => ({
    format:
      format.kind === 'swiss' ? { ...format, rounds: Math.min(format.rounds, mostRounds(players.length)) } : format,
    regulations,
    players: seeded(players, seeding),
  }));
  return {
    version: TOURNAMENT_FORMAT,
    id: randomId(),
    revision: '',
    updatedAt: 0,
    settings: { ...settings, name: settings.name.trim() || text('untitled'), sections: groups.map(({ name }) => name) },
    sections,
    steps: [],
    undone: [],
    live: [],
  };
}

export function NewTournament({ classId }: { classId?: string }): JSX.Element {
  const variant = choices.value[choices.value.family];
  const [settings, setSettings] = useState<Settings>({ name: '', sections: [], variant, makpong: false });
  const [players, setPlayers] = useState<Player[]>([]);
  const [groups, setGroups] = useState<Group[]>([]);
  const [chosen, setFormat] = useState<Format>();
  const [byLot, setByLot] = useState(true);
  const [byRating, setByRating] = useState(true);
  const [regulations, setRegulations] = useState(usualRegulations);
  const classes = useClassLists(classId);
  const [typedName, setName] = useState<string>();
  const name = typedName ?? classes.lists?.find(({ isTaken }) => isTaken)?.name ?? '';
  const [refusal, setRefusal] = useState<string>();

  const largest = Math.max(0, ...groups.map((group) => group.players.length));
  const format = chosen ?? { kind: 'swiss', rounds: usualRounds(largest) };
  const alone = groups.length > 1 ? groups.filter((group) => group.players.length < 2) : [];
  const create = (): void => {
    const isPrivate = classes.lists?.some(({ name }) => players.some((player) => player.class === name));
    const saved = newTournament({ ...settings, name, isPrivate }, format, regulations, groups, { byLot, byRating });
    const sections = sectionsOf(saved);
    if (typeof sections === 'string') {
      setRefusal(text(`refused.${sections}`));
      return;
    }
    saveTournament(saved);
    replaceScreen(paths.tournament(saved.id));
  };
  return (
    <div class="tournament new-tournament">
      <Heading back={paths.tournaments}>{text('new')}</Heading>
      <div class="stack">
        <TextField label={text('name')} value={name} onChange={setName} />
        <NamesInput offered={classes.lists} onChange={setPlayers} />
        <Alert>{classes.failure}</Alert>
      </div>
      <div class="stack">
        <SectionsChoice players={players} onChange={setGroups} />
        <Alert>{alone.length > 0 && text('split.alone', { names: alone.map(({ name }) => name).join(', ') })}</Alert>
        {largest > 0 && (
          <>
            <Terms
              players={largest}
              teams={teamsOf(players)}
              paired={0}
              {...{ format, settings, regulations, setFormat, setSettings, setRegulations }}
            />
            <div class="rows card">
              {players.some(({ rating }) => rating) && (
                <Switch label={text('byRating')} about={text('byRating.about')} on={byRating} onChange={setByRating} />
              )}
              <Switch label={text('lots')} about={text('lots.about')} on={byLot} onChange={setByLot} />
            </div>
          </>
        )}
        <Alert>{refusal}</Alert>
        <button class="button primary" disabled={largest < 2} onClick={create}>
          {text('create')}
        </button>
      </div>
    </div>
  );
}
