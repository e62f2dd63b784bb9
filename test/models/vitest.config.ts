import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

// These run a real language model, which takes minutes, so `npm test` leaves them to `npm run test:models`.
export default defineConfig({
  ...base,
  test: {
    include: ['test/models/*.real.ts'],
    fileParallelism: false,
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
