import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  workers: 1,
  // These only end a test that hangs. None may be reached on a slow, busy machine.
  timeout: 600_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
});
