import type { TaskEstimate } from '../domain/hours.ts';
import type { Task } from '../domain/scope.ts';
import type { Calibration } from '../domain/total.ts';

export interface HoursRequest {
  task: Task;
  /** Precedents that a person has rejected for this task. */
  rejected: string[];
}

export interface SearchSettings {
  topK: number;
  /** Null takes the measured threshold of the embedding model. */
  threshold: number | null;
}

/** The firm's history, as the graph sees it. No language model is behind it. */
export interface Evidence {
  calibration(): Promise<Calibration>;
  estimate(request: HoursRequest, search: SearchSettings): Promise<TaskEstimate>;
  /** Past tasks near any of the texts, to show how the firm names and sizes its work. */
  examples(
    texts: readonly string[],
    limit: number,
  ): Promise<{ module: string; title: string; hours: number }[]>;
}
