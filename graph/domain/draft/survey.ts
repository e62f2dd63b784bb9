import type { Need } from '../scope/client-needs.ts';
import type { Scope, Task } from '../scope/scope.ts';
import type { Language } from '../text/language.ts';

/** What the built-in engine must know before it reads a text. */
export interface Reading {
  /** The consultant, who may be one of the speakers. */
  author: string;
  language: Language;
}

export interface Parties extends Reading {
  /** The consultant's firm, which a speaker's label may name. */
  firm: string;
}

export interface Survey {
  /** One for each thing that the text seems to ask for. There is none if it asks for no software. */
  topics: Pick<Task, 'module'>[];
  constraints: Pick<Scope, 'deadline' | 'budget'>;
}

/** What the client told us of themselves. */
export interface Told {
  needs: Need[];
  /** All their sentences that are fit for paper. A language model may read and quote these, and no others. */
  sentences: string[];
}
