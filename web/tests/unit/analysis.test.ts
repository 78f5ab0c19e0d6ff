import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gameAddress, positionAddress, standpointIn } from '../../src/chess/share/link';
import { Collection } from '../../src/data/collection/collection';
import { owner } from '../../src/data/owner';
import { changeSettings } from '../../src/data/settings';
import { newStudy, studiesOf } from '../../src/data/studies/store';
import { lineEnd, recordAt, START, studyOf, type Study } from '../../src/data/studies/study';
import { StudyController } from '../../src/features/study/analysis/controller';
import { summaryOf } from '../../src/features/study/analysis/summary';
import { promoted, withNote, withoutTries } from '../../src/features/study/analysis/tree';
import { keepPosition } from '../../src/features/study/editor/analyse';
import { keep } from '../../src/features/study/import/keep';
import { tourAt } from '../../src/features/study/review/tour';
import type { MistakeView } from '../../src/platform/engine/protocol';
import type { Color } from '../../src/platform/rules/types';
import { Import, initSync, unpackStudy, writeStudy } from '../../src/platform/wasm/records';
import { loadMessages } from '../../src/ui/i18n';
import '../../tools/rules';

initSync({ module: readFileSync(new URL('../../src/platform/wasm/records_bg.wasm', import.meta.url)) });
changeSettings({ sound: false });
await loadMessages();

const read = (pgn: string) => new Import(new TextEncoder().encode(pgn), 'makruk').next(1000).games;
const studyIn = (pgn: string) => read(pgn)[0]?.study ?? expect.unreachable();
const stored = (id: string) => studiesOf().items.value.get(id) ?? expect.unreachable();
const mainLine = (study: Study) => recordAt(study, lineEnd(study)).actions.join(' ');
const exported = (controller: StudyController) =>
  writeStudy(withoutTries(controller.study.value), 'pgn').trim().split('\n').at(-1);

async function imported(pgn: string) {
  const [kept = expect.unreachable()] = await keep(read(pgn));
  return { ...kept, controller: new StudyController(stored(kept.id)) };
}

function play(controller: StudyController, ...moves: string[]) {
  for (const uci of moves)
    controller.play(controller.position.value.moves.find((move) => move.uci === uci) ?? expect.unreachable());
}

test.each(['1-0', '*'])('a move tried at the end of an imported game (%s) stays out of the game', async (result) => {
  const pgn = `1. e4 d5 ${result}`;
  const { id, controller } = await imported(pgn);
  play(controller, 'e4d5', 'c6d5');
  expect(controller.record.value.actions).toEqual(['e3e4', 'd6d5', 'e4d5', 'c6d5']);
  expect([mainLine(stored(id).study), exported(controller)]).toEqual(['e3e4 d6d5', pgn]);
  expect(await imported(pgn)).toMatchObject({ id, isNew: false });

  // A try that has been written about is exported, as a variation.
  controller.go(1);
  play(controller, 'b1d2');
  controller.change(withNote(controller.place, { comment: 'Quiet.' }));
  expect(exported(controller)).toMatch(/^1\. e4 d5 \(1\.\.\. d5 2\. exd5 \(2\. Nd2 \{ ?Quiet\. ?\}\) 2\.\.\. cxd5\) /);

  // The player can still ask for it to be the main line. Importing the game again then brings the game back.
  controller.change(promoted(controller.place));
  expect([mainLine(controller.study.value), controller.study.value.moves.length]).toEqual(['e3e4 d6d5 b1d2', 5]);
  const again = await imported(pgn);
  expect([again.isNew, exported(again.controller), mainLine(stored(id).study)]).toEqual([true, pgn, 'e3e4 d6d5 b1d2']);
  expect(await imported(pgn)).toMatchObject({ id: again.id, isNew: false });
});

test('deleting a try, or the move before it, leaves nothing of it', async () => {
  const { controller } = await imported('1. d4 e5 0-1');
  const game = controller.study.value;
  play(controller, 'd4e5');
  controller.cut();
  expect(controller.place).toEqual({ study: game, at: 1 });
  play(controller, 'd4e5');
  controller.go(1);
  controller.cut();
  expect(controller.study.value.moves).toEqual(game.moves.slice(0, 1));
});

test('a record’s own variation after its last move is exported, and an analysis grows at its end', async () => {
  expect(exported((await imported('1. c4 (1. c4 d5) 1-0')).controller)).toBe('1. c4 (1. c4 d5) 1-0');
  const controller = new StudyController(newStudy(studyOf({ variant: 'makruk', actions: ['e3e4'] })));
  play(controller, 'd6d5');
  expect(exported(controller)).toBe('1. e4 d5 *');
});

test('two tabs that change one analysis keep both versions', async () => {
  const here = new StudyController(newStudy(studyOf({ variant: 'makruk', actions: [] })));
  play(here, 'e3e4');
  await studiesOf().flush();
  const [id, otherTab] = [here.id.value, new Collection(studiesOf().kind, owner.value)];
  await otherTab.read([id]);
  const there = new StudyController(otherTab.items.value.get(id) ?? expect.unreachable(), 0, 'white', otherTab);
  play(there, 'd6d5');
  await otherTab.flush();
  play(here, 'c6c5');
  await studiesOf().flush();
  expect(here.id.value).not.toBe(there.id.value);
  await otherTab.read([id]);
  const lines = [here, there].map((tab) =>
    mainLine((otherTab.items.value.get(tab.id.value) ?? expect.unreachable()).study),
  );
  expect(lines).toEqual(['e3e4 c6c5', 'e3e4 d6d5']);
});

test('a review leads round the learner’s mistakes, and shows the opponent’s too', () => {
  const mistakes = [1, 2, 5].map((ply) => ({ ply }) as MistakeView);
  const movers = Array.from({ length: 8 }, (_, ply): Color => (ply % 2 ? 'black' : 'white'));
  const [first, theirs, last] = mistakes;
  expect(tourAt(0, mistakes, movers, 'black')).toEqual({
    own: [first, last],
    next: first,
    target: first,
    retried: first,
  });
  expect(tourAt(3, mistakes, movers, 'black')).toMatchObject({ mistake: theirs, target: last, retried: theirs });
  expect(tourAt(6, mistakes, movers, 'black')).toMatchObject({ mistake: last, next: undefined, target: first });
  expect(tourAt(2, mistakes, movers).target).toBe(theirs);
});

function follow(address: string) {
  const [, , payload = '', ...rest] = address.split('/');
  const opened = unpackStudy(payload);
  const study = 'study' in opened ? opened.study : expect.unreachable();
  const { at, side } = standpointIn(study, rest);
  return new StudyController(newStudy(study), at, side);
}

test('a link opens at every place where its sender can stand, with its comment, arrows and side', () => {
  const study = studyIn('{Begin.} 1. e4 {Centre. [%cal Gd6d5]} d5 (1... c5 {Side. [%csl Gc5]} 2. Nd2) 2. exd5 *');
  for (const at of [START, ...study.moves.keys()]) {
    for (const side of ['white', 'black'] as const) {
      const sender = new StudyController(newStudy(study), at, side);
      for (const address of [gameAddress(study, at, side), `${positionAddress(study, at, side)}.`]) {
        const { place, position, orientation } = follow(address);
        expect([position.value.fen, orientation.value]).toEqual([sender.position.value.fen, side]);
        expect((place.study.moves[place.at] ?? place.study).comment).toBe((study.moves[at] ?? study).comment);
      }
    }
  }
  for (const rest of [[], ['99'], ['length'], ['-7', '']]) {
    expect(standpointIn(study, rest)).toEqual({ at: lineEnd(study), side: 'white' });
  }
});

test('what a link brings is stored when the receiver keeps it, and not before', async () => {
  const study = studyIn('1. a4 {Why?} *');
  const controller = follow(gameAddress(study, 0, 'black'));
  controller.back();
  expect([controller.canBeKept.value, studiesOf().has(controller.id.value)]).toEqual([true, false]);
  controller.keep();
  expect(controller.canBeKept.value).toBe(false);
  expect(new Map(await studiesOf().entries()).get(controller.id.value)).toMatchObject({ study });
});

test('a position from the editor is stored once', () => {
  const [fen, sent] = ['4k3/8/8/8/8/8/8/R3K3 w', new Map<string, string>()];
  const id = keepPosition('makruk', fen, sent);
  expect([stored(id).study.fen, keepPosition('makruk', fen, sent)]).toEqual([fen, id]);
  expect(keepPosition('ouk', fen, sent)).not.toBe(id);
});

test('studies with no name are told apart by what they hold', () => {
  const contents = (pgn: string) => summaryOf(studyIn(pgn)).contents;
  expect(contents('1. e4 d5 (1... c5) *')).toBe('e4 d5');
  expect(contents('1. e4 {[%cal Gd6d5]} c5 {A trap.} *')).toBe('A trap. · e4 c5');
  expect(contents('[FEN "4k3/8/8/8/8/8/8/R3K3 w"] *')).toMatch(/White Rua \(rook\) a1/);
  expect(contents('[White "Dara"] 1. e4 *')).toBeUndefined();
  expect(summaryOf(studyOf({ variant: 'makruk', actions: ['a1a8'] }))).toEqual({ pieces: [] });
});
