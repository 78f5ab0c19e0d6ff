/** The npm package as its users get it: packed, and installed in an empty folder. */
import { expect, test } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, preview } from 'vite';
import type * as Mekong from '../../npm/src/index.js';
import { pack } from '../../tools/pack';

test.describe.configure({ mode: 'serial' });

const crates = resolve(import.meta.dirname, '../../../crates');
const rows = <T>(file: string) =>
  readFileSync(join(crates, file), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as T);

let folder = '';
let mekong: typeof Mekong;
function run(program: string, ...options: string[]) {
  const env = { ...process.env, FORCE_COLOR: undefined };
  const { status, stdout, stderr } = spawnSync(program, options, { cwd: folder, encoding: 'utf8', env });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}
const write = (name: string, text: string) => writeFileSync(join(folder, name), text);

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'mekong-'));
  write('package.json', '{ "type": "module" }');
  run('npm', 'install', '--offline', '--no-audit', '--no-fund', pack(folder));
  write('mekong.js', "export * from 'mekong';");
  mekong = (await import(pathToFileURL(join(folder, 'mekong.js')).href)) as typeof Mekong;
  expect(() => new mekong.Game('ouk')).toThrow('await init() first');
  await mekong.init();
});
test.afterAll(() => rmSync(folder, { recursive: true }));

test('the examples of its README print what they say, and pass the type check', () => {
  const installed = join(folder, 'node_modules/mekong');
  expect(readdirSync(installed)).toEqual([
    'LICENSE-APACHE',
    'LICENSE-MIT',
    'LICENSE-WHATWG',
    'README.md',
    'dist',
    'package.json',
  ]);
  const examples = [...readFileSync(join(installed, 'README.md'), 'utf8').matchAll(/```js\n([^]*?)```/g)];
  expect(examples).toHaveLength(4);
  const files = examples.map(([, code = ''], number) => {
    write(`example${number}.js`, code);
    const printed = [...code.matchAll(/console\.log.*; \/\/ (.*\n)/g)].map(([, line]) => line).join('');
    expect(run('node', `example${number}.js`)).toBe(printed);
    return `example${number}.js`;
  });
  write('wrong.ts', "import { Game } from 'mekong';\n// @ts-expect-error No such rule set.\nnew Game('chess');");
  const tsc = resolve(import.meta.dirname, '../../node_modules/.bin/tsc');
  run(tsc, '--noEmit', '--strict', '--checkJs', '--module', 'nodenext', '--target', 'es2022', 'wrong.ts', ...files);
});

test('it plays the rules’ vectors, and its records read back', async () => {
  type Vector = { variant: Mekong.Variant; moves: string; fen: string; outcome: Mekong.Outcome | null };
  for (const { variant, moves, fen, outcome } of rows<Vector>('rules/tests/vectors/games.jsonl')) {
    const game = new mekong.Game(variant);
    for (const move of moves.split(' ')) game.play(move);
    expect([game.fen, game.outcome]).toEqual([fen, outcome]);
    const [record] = await mekong.readGames(await mekong.writeGame(game));
    expect([record?.game.fen, record?.game.moves.join(' ')]).toEqual([fen, moves]);
  }
  type Position = { variant: Mekong.Variant; fen: string; legal: string };
  for (const { variant, fen, legal } of rows<Position>('rules/tests/vectors/positions.jsonl'))
    expect(new mekong.Game(variant, fen).legalMoves().sort().join(' ')).toBe(legal);
  type Sample = { file: string; moves: string };
  for (const { file, moves } of rows<Sample>('rules/tests/records/expected.jsonl')) {
    const [record] = await mekong.readGames(readFileSync(join(crates, 'rules/tests/records', file)));
    expect(record?.game.moves.join(' '), file).toBe(moves);
  }
});

test('its levels play as the native ones, and its scores are for the side to move', async () => {
  const engine = await mekong.Engine.load();
  type Pinned = { variant: Mekong.Variant; level: Mekong.Level; seed: number; actions: string };
  for (const { variant, level, seed, actions } of rows<Pinned>('engine/tests/pinned.jsonl')) {
    const game = new mekong.Game(variant, undefined, 'declared');
    for (const move of actions.split(' ').slice(0, 10)) {
      expect(engine.opponentMove(game, level, seed)).toBe(move);
      game.play(move);
    }
  }
  const [line] = engine.analyse(new mekong.Game('makruk', '1r2k3/8/8/8/8/8/r7/4K3 b'), { nodes: 5000 }).lines;
  expect(line).toMatchObject({ moves: ['b8b1'], mate: 1, centipawns: null, chance: 1 });
  expect(() => engine.bestMove('8/8 w' as never, { depth: 1 })).toThrow('must be a Game');
  const fail = () => {
    throw new Error('from the caller');
  };
  expect(() => engine.review(new mekong.Game('ouk'), fail)).toThrow('from the caller');
  expect(engine.analyse(new mekong.Game('ouk'), { depth: 2 }).depth).toBe(2);
  expect(() => engine.analyse(new mekong.Game('ouk'))).toThrow('needs a limit');
});

test('its errors name their cause, and change nothing', async () => {
  const { Game, FenError, IllegalMoveError, readGames } = mekong;
  const game = new Game('makruk', '4k3/4r3/8/8/8/8/4N3/4K3 w');
  expect(() => game.play('Nc3')).toThrow(IllegalMoveError);
  expect(() => game.play('Nc3')).toThrow('pinned');
  expect(() => game.play(7 as never)).toThrow('a move must be a string');
  expect([game.moves, game.undo(), game.fen]).toEqual([[], undefined, game.startFen]);
  expect(() => new Game('makruk', '8/8 w')).toThrow(FenError);
  expect(() => new Game('chess' as never)).toThrow("unknown rule set 'chess'");

  const text = '1. e4 Rb5 *\n\n1. e4 (1. d4 {Or this.}) d5 *';
  await expect(readGames(text)).rejects.toThrow('game 1, line 1');
  const errors: Error[] = [];
  const [record] = await readGames(text, { onError: (error) => errors.push(error) });
  expect([errors.length, record?.game.moves]).toEqual([1, ['e3e4', 'd6d5']]);
  expect(record?.write()).toContain('(1. d4 {Or this.})');
});

test('bundled by Vite, it runs in a page and in a worker', async ({ page }) => {
  write('index.html', '<script type="module" src="page.js"></script>');
  write(
    'page.js',
    `import { readGames } from 'mekong';
    const [{ game }] = await readGames('[FEN "4k3/R7/8/8/8/8/8/1R2K3 w"] 1. Rb2 Kf8 *', { variant: 'makruk' });
    const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => (document.title = game.san(data));
    worker.postMessage(game.fen);`,
  );
  write(
    'worker.js',
    `import { Engine, Game } from 'mekong';
    onmessage = async ({ data }) => postMessage((await Engine.load()).bestMove(new Game('makruk', data), { depth: 4 }));`,
  );
  const settings = { root: folder, configFile: false, logLevel: 'error' } as const;
  await build(settings);
  const server = await preview({ ...settings, preview: { host: '127.0.0.1', port: 0 } });
  try {
    await page.goto(server.resolvedUrls?.local[0] ?? '');
    await expect(page).toHaveTitle('Rb8#');
  } finally {
    await server.close();
  }
});
