/** Three devices and the real server. Each move that is made is a new word, so that the test can look for it at the end. */
import fc from 'fast-check';
import { copyFileSync, existsSync, rmSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { contentsOf, restore } from '../../src/data/backup/restore';
import type { SavedGame } from '../../src/data/games/saved';
import { gamesOf } from '../../src/data/games/store';
import { collectionsOf } from '../../src/data/library';
import type { Owner } from '../../src/data/owner';
import { changePreference, preferencesOf } from '../../src/data/preferences';
import { marksIn, progressOf } from '../../src/data/progress';
import { newStudy, studiesOf } from '../../src/data/studies/store';
import { Sync, type Send } from '../../src/data/sync/sync';
import type { SyncAnswer } from '../../src/platform/api/generated';
import { program } from '../../tools/built';
import { serve, type Served } from '../../tools/serve';

let server: Served;
let accounts = 0;
beforeAll(async () => void (server = await serve(program)));
afterAll(() => server.stop());

function post(path: string, body: object, cookie = '') {
  const headers = { 'content-type': 'application/json', cookie, connection: 'close' };
  return fetch(`${server.address}api/v1/${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
}

/** Copies the database's files while the server is stopped. */
function copyDatabase(from: string, to: string) {
  return server.restart(() => {
    for (const end of ['', '-wal', '-shm']) {
      const [source, target] = [server.database + from + end, server.database + to + end];
      rmSync(target, { force: true });
      if (end !== '-shm' && existsSync(source)) copyFileSync(source, target);
    }
    return Promise.resolve();
  });
}

class Device {
  readonly player: Owner;
  sync: Sync;
  readonly sent: string[] = [];
  /** Which of the next requests fails, and whether the server gets it all the same. */
  fault?: { after: number; arrives: boolean };

  constructor(
    name: string,
    private readonly cookie: string,
  ) {
    this.player = { id: name, editor: name };
    this.sync = this.reload();
  }

  reload() {
    const send: Send = async (body) => {
      const fault = this.fault?.after === 0 && this.fault;
      if (this.fault) this.fault.after--;
      this.sent.push(JSON.stringify(body));
      const response = fault && !fault.arrives ? undefined : await post('sync', body, this.cookie);
      if (!response || fault) return { ok: false, code: 'offline', cause: 'offline', status: 0 };
      expect(response.status).toBe(200);
      return { ok: true, value: (await response.json()) as SyncAnswer };
    };
    return (this.sync = new Sync(this.player, 'account', send));
  }

  games = () => [...gamesOf(this.player).items.value.values()];
  studies = () => [...studiesOf(this.player).items.value.values()];
  marks = () => marksIn(progressOf(this.player).items.value.get('progress'));
  things = () => collectionsOf(this.player).map(({ items }) => items.peek());

  saveGame(id: string, actions: string[], updatedAt = 1) {
    const game: SavedGame = {
      version: 1,
      id,
      createdAt: 1,
      updatedAt,
      plies: 0,
      player: 'white',
      opponent: { kind: 'friend' },
      record: { variant: 'makruk', actions },
    };
    gamesOf(this.player).save(id, game);
  }
}

async function devicesOfOneAccount() {
  const name = `player${++accounts}`;
  const response = await post('accounts', { name, password: 'correct horse' });
  const cookie = response.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  const devices = ['a', 'b', 'c'].map((letter) => new Device(name + letter, cookie)) as [Device, Device, Device];
  for (const device of devices) await device.sync.unsent();
  return devices;
}

async function settle(...devices: Device[]) {
  for (const device of devices) device.fault = undefined;
  // The second round brings the last one's changes to the first, and the third shows that nothing goes round.
  for (const device of [...devices, ...devices]) expect((await device.sync.run()).ok).toBe(true);
  for (const device of devices) {
    await device.sync.run();
    expect(await device.sync.unsent()).toEqual([]);
    expect(device.things()).toEqual(devices[0]?.things());
  }
}

const weights = {
  begin: 2,
  move: 8,
  undo: 2,
  study: 1,
  annotate: 4,
  deleteGame: 1,
  deleteStudy: 1,
  mark: 2,
  setting: 2,
  sync: 10,
  loseRequest: 2,
  loseReply: 3,
  reload: 1,
  restoreFile: 2,
  backUpServer: 1,
  restoreServer: 1,
};
const kinds = Object.entries(weights).flatMap(([kind, weight]) =>
  Array<string>(weight).fill(kind),
) as (keyof typeof weights)[];
const step = fc.record({ kind: fc.constantFrom(...kinds), on: fc.nat(2), pick: fc.nat(1000) });

test('after changes, deletions, lost replies and restores, all devices are equal and nothing is missing', async () => {
  const property = fc.asyncProperty(fc.array(step, { minLength: 60, maxLength: 90 }), async (steps) => {
    const devices = await devicesOfOneAccount();
    const [made, deletedIds] = [new Set<string>(), new Set<string>()];
    const marks: Record<string, number> = {};
    let hasBackup = false;
    for (const [number, { kind, on, pick }] of steps.entries()) {
      const device = devices[on] ?? expect.unreachable();
      const { player } = device;
      const [game, saved] = [
        device.games()[pick % device.games().length],
        device.studies()[pick % device.studies().length],
      ];
      const word = () => (made.add(`w${number}`), `w${number}`);
      // The clocks are all wrong: `pick` stands in for the time.
      if (kind === 'begin') device.saveGame(`g${number}`, [word()], pick);
      else if (kind === 'move' && game) device.saveGame(game.id, [...game.record.actions, word()], pick);
      else if (kind === 'undo' && game) {
        made.delete(game.record.actions.at(-1) ?? '');
        device.saveGame(game.id, game.record.actions.slice(0, -1), pick);
      } else if (kind === 'study' || (kind === 'annotate' && saved)) {
        const { id, study } =
          kind === 'annotate' && saved
            ? saved
            : newStudy({ variant: 'ouk', tags: [], result: '*', moves: [] }, `s${number}`);
        const moves = [...study.moves, { parent: study.moves.length - 1, uci: word() }];
        studiesOf(player).save(id, { ...newStudy({ ...study, moves }, id), updatedAt: pick });
      } else if (kind === 'deleteGame' && game) {
        for (const action of game.record.actions) made.delete(action);
        deletedIds.add(game.id);
        await gamesOf(player).remove([game.id]);
      } else if (kind === 'deleteStudy' && saved) {
        for (const { uci } of saved.study.moves) made.delete(uci);
        deletedIds.add(saved.id);
        await studiesOf(player).remove([saved.id]);
      } else if (kind === 'mark') {
        const [name, own] = [`lesson.${pick % 4}`, device.marks()];
        marks[name] = Math.max(marks[name] ?? 0, pick + 1);
        progressOf(player).save('progress', { marks: { ...own, [name]: Math.max(own[name] ?? 0, pick + 1) } });
      } else if (kind === 'setting') changePreference(player, 'settings', { [`field${pick % 3}`]: number });
      else if (kind === 'reload') device.reload();
      else if (kind === 'restoreFile') await restore(player, await contentsOf(devices[pick % 3]?.player ?? player));
      else if (kind === 'backUpServer' && !hasBackup) hasBackup = await copyDatabase('', '.backup').then(() => true);
      else if (kind === 'restoreServer' && hasBackup) await copyDatabase('.backup', '');
      else if (kind === 'sync' || kind === 'loseRequest' || kind === 'loseReply') {
        device.fault = kind === 'sync' ? undefined : { after: pick % 2, arrives: kind === 'loseReply' };
        await device.sync.run();
      }
    }
    await settle(...devices);

    const [first] = devices;
    const words = [
      ...first.games().flatMap(({ record }) => record.actions),
      ...first.studies().flatMap(({ study }) => study.moves.map(({ uci }) => uci)),
    ];
    expect([...made].filter((word) => !words.includes(word))).toEqual([]);
    expect([...first.games(), ...first.studies()].filter(({ id }) => deletedIds.has(id))).toEqual([]);
    expect(first.marks()).toEqual(marks);
  });
  const [seed, numRuns] = [Number(process.env.SYNC_SEED ?? 1), Number(process.env.SYNC_RUNS ?? 12)];
  await fc.assert(property, { seed, numRuns, endOnFailure: true });
});

test('an Undo travels, also after a lost reply, and is not taken for an older version', async () => {
  const [phone, tablet] = await devicesOfOneAccount();
  phone.saveGame('g', ['a', 'b']);
  await settle(phone, tablet);
  phone.saveGame('g', ['a', 'b', 'c']);
  phone.fault = { after: 0, arrives: true };
  await phone.sync.run();
  phone.saveGame('g', ['a']);
  await settle(phone, tablet);
  expect(tablet.games().map(({ record }) => record.actions)).toEqual([['a']]);
});

test('a deletion stays, unless someone has played on in the game meanwhile', async () => {
  const [phone, tablet] = await devicesOfOneAccount();
  for (const id of ['idle', 'played']) phone.saveGame(id, [id]);
  await settle(phone, tablet);
  const backup = await contentsOf(phone.player);
  await gamesOf(phone.player).remove(['idle', 'played']);
  tablet.saveGame('played', ['played', 'on']);
  await settle(phone, tablet);
  expect(await restore(phone.player, backup)).toMatchObject({ deleted: 2, 'games.added': 0 });
  expect(phone.games().map(({ record }) => record.actions)).toEqual([['played', 'on']]);

  await restore(phone.player, backup, 'copies');
  expect(phone.games().map(({ record }) => record.actions)).toEqual([['played', 'on'], ['idle']]);
});

test('settings that were changed apart are all kept', async () => {
  const [phone, tablet] = await devicesOfOneAccount();
  changePreference(phone.player, 'settings', { theme: 'light', sound: true });
  await settle(phone, tablet);
  changePreference(phone.player, 'settings', { theme: 'dark' });
  changePreference(tablet.player, 'settings', { sound: false });
  await settle(phone, tablet);
  expect(preferencesOf(phone.player).items.value.get('settings')).toMatchObject({ theme: 'dark', sound: false });
});

test('with nothing new, a sync is one small request, after a reload too', async () => {
  const [phone] = await devicesOfOneAccount();
  for (let number = 0; number < 1100; number++) phone.saveGame(`g${number}`, ['a']);
  await phone.sync.run();
  expect(phone.sent.splice(0)).toHaveLength(2);
  await phone.reload().run();
  expect(phone.sent.map((body) => body.length < 100)).toEqual([true]);
});
