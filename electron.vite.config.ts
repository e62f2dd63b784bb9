import { createRequire } from 'node:module';
import tailwind from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

// Only the native modules are `dependencies`; everything else is bundled, which starts several times faster.
export default defineConfig({
  main: {
    // fflate's ES build declares `require`, and so does the shim that electron-vite puts beside it.
    resolve: { alias: { fflate: createRequire(import.meta.url).resolve('fflate') } },
    build: {
      minify: true,
      externalizeDeps: { include: ['onnxruntime-node'] },
      rollupOptions: {
        input: { main: 'electron/main.ts', bin: 'electron/build/bin.ts' },
        checks: { pluginTimings: false },
      },
    },
  },
  preload: {
    // A sandboxed preload script cannot be an ES module.
    build: { rollupOptions: { input: { preload: 'electron/preload.ts' }, output: { format: 'cjs' } } },
  },
  renderer: {
    root: 'renderer',
    plugins: [react(), tailwind()],
    build: {
      minify: true,
      modulePreload: { polyfill: false },
      // The proposal's check holds lists of words. It is read from the disk, and only when its tab opens.
      chunkSizeWarningLimit: 3200,
      rollupOptions: {
        input: { index: 'renderer/index.html', decoder: 'renderer/decoder/index.html' },
        // Each file is a request to the main process, so the first screen takes two. The decoder's page shares the first.
        output: {
          codeSplitting: {
            groups: [
              { name: 'domain', tags: ['$initial'], test: /graph[\\/](contract|domain)[\\/]/ },
              { name: 'shell', test: /shell[\\/]app\.tsx$/ },
            ],
          },
        },
        checks: { moduleLevelDirective: false },
      },
    },
  },
});
