import { defineConfig } from '@playwright/test';

// These check what a user installs, so `npm run test:shipping` packages the app first.
export default defineConfig({
  outputDir: '../../test-results',
  workers: 1,
  timeout: 900_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
});
