import { setImmediate as nextTurn } from 'node:timers/promises';
import { getLlama, LlamaLogLevel, type LlamaModel } from 'node-llama-cpp';
import { MAX_CONTEXT_TOKENS } from './context-size.ts';
import type { ModelFile } from './protocol.ts';

export async function loadWeights(
  file: ModelFile,
  gpu: boolean,
  onLoadProgress: (fraction: number) => void,
): Promise<LlamaModel> {
  // node-llama-cpp says only that a load failed, and llama.cpp's log says why.
  let cause: string | undefined;
  // Only the binaries that were installed, and in silence: standard output belongs to the command line.
  const llama = await getLlama({
    gpu: gpu && 'auto',
    build: 'never',
    skipDownload: true,
    progressLogs: false,
    logLevel: LlamaLogLevel.error,
    logger: (_, line) => (cause ??= /error loading model: (.+)/.exec(line)?.[1]),
  });
  llama.maxThreads = file.threads ?? llama.cpuMathCores;
  const gpuLayers = { fitContext: { contextSize: file.contextTokens ?? MAX_CONTEXT_TOKENS } };
  try {
    return await llama.loadModel({ modelPath: file.path, gpuLayers, onLoadProgress });
  } catch (error) {
    // The log comes from another thread. It is here once the event loop has gone all the way round.
    await nextTurn().then(nextTurn);
    throw cause ? new Error(cause, { cause: error }) : error;
  }
}
