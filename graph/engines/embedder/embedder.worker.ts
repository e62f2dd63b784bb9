import { workerData } from 'node:worker_threads';
import { serve } from '../../workers/serve.ts';
import { loadSentenceModel, type SentenceModel } from './sentence-model.ts';

let loading: Promise<SentenceModel> | undefined;

const api = {
  async embed(text: string): Promise<Float32Array> {
    const model = await (loading ??= loadSentenceModel(workerData.modelDir));
    return model(text);
  },
};

export type EmbedderApi = typeof api;

serve(api);
