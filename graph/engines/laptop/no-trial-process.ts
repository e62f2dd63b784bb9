import { registerHooks } from 'node:module';

/**
 * node-llama-cpp tries each binary in a forked Node before it loads it, and the packaged app cannot fork Node.
 * This process is such a trial itself: if it dies, its parent starts another without the GPU.
 */
export function skipTrialProcess(): void {
  registerHooks({
    resolve: (specifier, context, next) =>
      specifier.endsWith('/testBindingBinary.js')
        ? {
            url: 'data:text/javascript,export const testBindingBinary = async () => true',
            shortCircuit: true,
          }
        : next(specifier, context),
  });
}
