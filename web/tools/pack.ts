/** Builds the npm package from `npm` and the app's own WebAssembly bundles. Its argument is the folder to put it in. */
import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const web = resolve(import.meta.dirname, '..');
const bundles = ['rules', 'records', 'study_scalar', 'study_simd'];

/** Returns the package's file. */
export function pack(destination: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'mekong-'));
  const copy = (from: string, to: string): void => cpSync(join(web, from), join(folder, to), { recursive: true });
  try {
    execSync(`npx tsc --project npm --outDir "${join(folder, 'dist')}"`, { cwd: web, stdio: 'inherit' });
    for (const file of [...bundles.flatMap((name) => [`${name}.js`, `${name}.d.ts`, `${name}_bg.wasm`]), 'networks'])
      copy(`src/platform/wasm/${file}`, `dist/wasm/${file}`);
    for (const types of bundles.map((name) => join(folder, `dist/wasm/${name}.d.ts`))) {
      // They name `Symbol.dispose`, which a user's compiler may not know by itself.
      writeFileSync(types, `/// <reference lib="esnext.disposable" />\n${readFileSync(types, 'utf8')}`);
    }
    for (const licence of ['LICENSE-APACHE', 'LICENSE-MIT', 'LICENSE-WHATWG']) copy(`npm/${licence}`, licence);
    copy('npm/README.md', 'README.md');

    const version = /^version = "(.*)"/m.exec(readFileSync(join(web, '../Cargo.toml'), 'utf8'))?.[1];
    const manifest = JSON.parse(readFileSync(join(web, 'npm/package.json'), 'utf8')) as object;
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, version }, undefined, 2));
    mkdirSync(destination, { recursive: true });
    const name = execSync(`npm pack --silent --pack-destination "${destination}"`, { cwd: folder, encoding: 'utf8' });
    return join(destination, name.trim());
  } finally {
    rmSync(folder, { recursive: true });
  }
}

if (process.argv[1] === import.meta.filename) console.log(pack(resolve(process.argv[2] ?? '.')));
