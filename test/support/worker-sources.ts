import { registerHooks } from 'node:module';

// For scripts that run with neither the build nor vitest: a `?modulePath` import gives the worker's source file.
// Whatever needs this must be imported afterwards, with `await import()`.

registerHooks({
  load(url, context, next) {
    if (!url.endsWith('?modulePath')) return next(url, context);
    return { format: 'module', shortCircuit: true, source: 'export default import.meta.filename' };
  },
});
