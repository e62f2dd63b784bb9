import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Tokenizer, Unigram } from '@huggingface/tokenizers';

interface Vocabulary {
  type: 'Unigram';
  unk_id: number;
  vocab: [piece: string, score: number][];
}

/** SentencePiece's limit, in characters. */
const LONGEST_PIECE = 16;
/** How far below the rarest piece SentencePiece scores an unknown character. */
const UNKNOWN_PENALTY = 10;

/** Files a piece in the trie when a word first holds it. Filing all 250,000 takes half a second and 100 MB. */
class LazyUnigram extends Unigram {
  constructor({ vocab, ...config }: Vocabulary) {
    super({ ...config, vocab: vocab.slice(0, config.unk_id + 1) }, '</s>');
    vocab.forEach(([piece, score], id) => {
      this.tokens_to_ids.set(piece, id);
      this.scores[id] = score;
      this.min_score = Math.min(this.min_score, score);
    });
    this.scores[config.unk_id] = this.unk_score = this.min_score - UNKNOWN_PENALTY;
  }

  override tokenize(word: string): string[] {
    const characters = [...word];
    for (let start = 0; start < characters.length; start++) {
      let piece = '';
      for (const character of characters.slice(start, start + LONGEST_PIECE)) {
        piece += character;
        if (this.tokens_to_ids.has(piece)) this.trie.push(piece);
      }
    }
    return super.tokenize(word);
  }
}

export async function loadTokenizer(dir: string): Promise<Pick<Tokenizer, 'encode'>> {
  const read = (name: string): Promise<string> => readFile(join(dir, name), 'utf8');
  const { model, ...steps } = JSON.parse(await read('tokenizer.json'));
  const config = JSON.parse(await read('tokenizer_config.json'));
  const tokenizer = new Tokenizer({ ...steps, model: { ...model, vocab: model.vocab.slice(0, 1) } }, config);
  tokenizer.model = new LazyUnigram(model);
  return tokenizer;
}
