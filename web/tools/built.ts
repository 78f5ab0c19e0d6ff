/** The built program and app, and a browser to open them in. */
import { execSync } from 'node:child_process';
import { resolve } from 'node:path';

const target = resolve(import.meta.dirname, '../..', process.env.CARGO_TARGET_DIR ?? 'target');

export const program = resolve(target, 'debug/mekong');
export const releaseProgram = resolve(target, 'release/mekong');
export const appFolder = resolve(target, 'app-build/web/dist');
export const firefoxFolder = process.env.MEKONG_TEST_FIREFOX ?? resolve(target, 'firefox');

/** A name that is not `localhost`, so the browser treats the page as it would one on a classroom's network. */
export const classroomHost = 'classroom.test';

export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ??
    execSync('command -v chromium-headless-shell || command -v chromium', { encoding: 'utf8' }).trim(),
  args: ['--disable-background-networking', '--disable-gpu', `--host-resolver-rules=MAP ${classroomHost} 127.0.0.1`],
};
