import { defineConfig } from '@playwright/test';
import { launchOptions } from './tools/built';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  forbidOnly: true,
  // The tests often wait, so one more than the cores keeps two busy.
  workers: 3,
  timeout: 180_000,
  // Caching the whole app takes many seconds on a busy machine.
  expect: { timeout: 45_000 },
  reporter: 'list',
  use: {
    launchOptions,
    locale: 'en',
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    reducedMotion: 'reduce',
    // Caching the whole app for each test would take most of their time.
    serviceWorkers: 'block',
    actionTimeout: 30_000,
  },
});
