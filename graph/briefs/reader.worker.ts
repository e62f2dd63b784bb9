import { serve } from '../workers/serve.ts';
import { readBrief } from './read.ts';

const api = { readBrief };

export type ReaderApi = typeof api;

serve(api);
