import type { Download } from '../download.ts';
import { MAX_CONTEXT_TOKENS } from './context-size.ts';

export interface OfferedModel extends Download {
  name: string;
  licence: string;
  bytes: number;
  contextTokens: number;
}

/** It reads English and Spanish, answers without a thinking pass, and leaves most of a 16 GB laptop free. */
export const RECOMMENDED_MODEL: OfferedModel = {
  name: 'Qwen3-4B-Instruct-2507-Q4_K_M',
  licence: 'Apache-2.0',
  bytes: 2_497_281_120,
  contextTokens: MAX_CONTEXT_TOKENS,
  url: 'https://huggingface.co/unsloth/Qwen3-4B-Instruct-2507-GGUF/resolve/a06e946bb6b655725eafa393f4a9745d460374c9/Qwen3-4B-Instruct-2507-Q4_K_M.gguf',
  sha256: '3605803b982cb64aead44f6c1b2ae36e3acdb41d8e46c8a94c6533bc4c67e597',
};
