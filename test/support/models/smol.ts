import { execFileSync } from 'node:child_process';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cacheDir } from '../../../electron/build/cache.ts';
import { download } from '../../../graph/engines/download.ts';
import { writeGguf } from './gguf.ts';
import { llamaProgram } from './llama-cpp.ts';
import { readSafetensors } from './safetensors.ts';

const TOKENIZER = {
  'tokenizer.json': '9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c',
  'tokenizer_config.json': '4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df',
};

const HASHES = {
  '135M': {
    'config.json': '8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a',
    'model.safetensors': '5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c',
  },
  '360M': {
    'config.json': '224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee',
    'model.safetensors': 'e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e',
  },
  '1.7B': {
    'config.json': '994f50b16abb4ae00880baefe03c10260b5bd608d2bf586f7056ca05a534feea',
    'model.safetensors': 'f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8',
  },
};

/** Hugging Face's SmolLM2 (Apache-2.0), converted from its published weights at the first call. */
export async function smolModel(size: keyof typeof HASHES) {
  const name = `SmolLM2-${size}-Instruct`;
  const path = join(cacheDir, `${name}-Q8_0.gguf`);
  if (existsSync(path)) return path;
  const dir = join(cacheDir, name);
  for (const [file, sha256] of Object.entries({ ...TOKENIZER, ...HASHES[size] })) {
    const url = `https://huggingface.co/HuggingFaceTB/${name}/resolve/main/${file}`;
    await download({ url, sha256 }, join(dir, file));
  }
  const [whole, quantised] = [join(dir, 'bf16.gguf'), join(dir, 'q8.gguf')];
  await writeGguf(whole, await readSafetensors(dir));
  execFileSync(llamaProgram('llama-quantize'), [whole, quantised, 'Q8_0', '1'], { stdio: 'pipe' });
  renameSync(quantised, path);
  rmSync(dir, { recursive: true });
  return path;
}

if (import.meta.main) console.log(await smolModel(process.argv[2] as keyof typeof HASHES));
