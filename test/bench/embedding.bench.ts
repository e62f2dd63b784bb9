import { join } from 'node:path';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { SentenceEmbedder } from '../../graph/engines/embedder/index.ts';
import { loadTokenizer } from '../../graph/engines/embedder/tokenizer.ts';
import { nodeHost } from '../support/host.ts';
import { faster, type Row } from './measure.ts';
import { freshTitles } from './support/large-history.ts';

const TITLES = 1024;

async function processorTime(work: () => Promise<unknown>) {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

async function embeddingTime(dir: string, titles: string[]) {
  const embedder = new SentenceEmbedder(dir);
  await embedder.embed(['Load the model']);
  return processorTime(() => embedder.embed(titles)).finally(() => embedder.close());
}

export default async function* (): AsyncGenerator<Row> {
  const dir = nodeHost.embeddingModelDir;
  const titles = freshTitles()(TITLES);
  const ours = await embeddingTime(dir, titles);

  const tokenizer = await loadTokenizer(dir);
  const threads = { intraOpNumThreads: 2, extra: { session: { intra_op: { allow_spinning: '0' } } } };
  const published = await InferenceSession.create(join(dir, 'model.onnx'), threads);
  const value = await processorTime(async () => {
    for (const title of titles) {
      const { ids } = tokenizer.encode(title);
      const tensor = (values) => new Tensor('int64', BigInt64Array.from(values, BigInt), [1, ids.length]);
      await published.run({
        input_ids: tensor(ids),
        attention_mask: tensor(ids.map(() => 1)),
        token_type_ids: tensor(ids.map(() => 0)),
      });
    }
  });
  yield faster(3, {
    what: `Embed ${TITLES.toLocaleString('en')} titles, in processor time`,
    unit: 'ms',
    ours,
    baseline: { what: 'the published network, one title at a time', value },
  });

  process.env.PRECEDENT_ONNX = 'wasm';
  const slower = await embeddingTime(dir, titles).finally(() => delete process.env.PRECEDENT_ONNX);
  yield {
    what: 'The same in WebAssembly, as on an Intel Mac',
    unit: 'ms',
    ours: slower,
    baseline: { what: 'the native library', value: ours },
  };
}
