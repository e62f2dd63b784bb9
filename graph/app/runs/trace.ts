import type { EngineName } from '../../domain/settings/engine.ts';
import type { FlowShape, Step, StepDetail } from '../../domain/estimate/flow.ts';
import { signalOf, type TaskEstimate } from '../../domain/hours/hours.ts';
import type { DetailEvent } from '../../workflow/document.ts';
import type { UsageEvent } from '../../workflow/model.ts';
import { preview } from './preview.ts';

/** LangGraph's `tasks` stream: one event as a node starts, and one as it stops. */
export type TaskEvent = { id: string; name: string; interrupts: unknown[] } & (
  | { input: { task?: { id: string } } }
  | { result: { estimates?: Record<string, TaskEstimate> }; error?: unknown }
);

export interface TraceChanges {
  changed: { step: Step; detail: Partial<StepDetail> }[];
  removed: string[];
}

/** Turns the graph's stream into the steps of the flow view. It holds the latest pass over each node. */
export class Trace {
  readonly #nodes: FlowShape['nodes'];
  readonly #engine: EngineName;
  readonly #steps: Map<string, Step>;
  #changed = new Map<string, TraceChanges['changed'][number]>();
  #removed: string[] = [];
  /** Steps that have told their own output, which says more than the state that they return. */
  readonly #told = new Set<string>();
  /** The manager's steps from before its current node began, by task: a new branch replaces its task's. */
  #earlier: { node: string; byTask: Map<string | null, Step[]> } | undefined;

  constructor(shape: FlowShape, engine: EngineName, stored: Step[]) {
    this.#nodes = shape.nodes;
    this.#engine = engine;
    this.#steps = new Map(stored.map((step) => [step.id, step]));
  }

  onTask(namespace: string[], event: TaskEvent): void {
    if ('input' in event) return this.#start(namespace, event.id, event.name, event.input);
    const step = this.#steps.get(event.id);
    if (!step) return;
    const estimate = step.taskId === null ? undefined : event.result.estimates?.[step.taskId];
    const status = event.error ? 'failed' : event.interrupts.length > 0 ? 'paused' : 'done';
    const ended = {
      status,
      signal: estimate ? signalOf(estimate) : null,
      milliseconds: Date.now() - step.startedAt,
    } as const;
    this.#put({ ...step, ...ended }, this.#told.delete(step.id) ? {} : { output: preview(event.result) });
  }

  onEvent(event: UsageEvent | DetailEvent): void {
    if ('usage' in event) return this.#book(event);
    const step = this.#steps.get(event.stepId ?? '');
    if (!step) return;
    if ('output' in event.detail) this.#told.add(step.id);
    this.#put(
      step,
      Object.fromEntries(Object.entries(event.detail).map(([side, value]) => [side, preview(value)])),
    );
  }

  /** A step's tokens also count for every step above it. */
  #book({ stepId, usage }: UsageEvent): void {
    for (let step = this.#steps.get(stepId ?? ''); step; step = this.#steps.get(step.parent ?? '')) {
      const inputTokens = usage.inputTokens + (step.usage?.inputTokens ?? 0);
      const outputTokens = usage.outputTokens + (step.usage?.outputTokens ?? 0);
      this.#put({ ...step, engine: this.#engine, usage: { model: usage.model, inputTokens, outputTokens } });
    }
  }

  /** Whatever was still running did not finish. A step that was `cancelled` ends in an error, but has not failed. */
  onStop(cancelled: boolean): void {
    for (const step of this.#steps.values()) {
      if (step.status === 'running' || step.status === 'failed')
        this.#put({ ...step, status: cancelled ? 'stopped' : 'failed' });
    }
  }

  takeChanges(): TraceChanges {
    const changes = { changed: [...this.#changed.values()], removed: this.#removed };
    this.#changed = new Map();
    this.#removed = [];
    return changes;
  }

  #start(namespace: string[], id: string, name: string, input: { task?: { id: string } }): void {
    // A segment is "node:stepId", or a bare number when a node calls a subgraph again.
    const callers = namespace.filter((segment) => segment.includes(':')).map((segment) => segment.split(':'));
    const parent = callers.at(-1)?.[1] ?? null;
    const taskId = input.task?.id ?? null;
    if (parent === null) this.#forgetEarlierPass(id, name, taskId);
    const gate = parent === null && this.#nodes.some((node) => node.name === name && node.gate);
    const step: Step = {
      id,
      parent,
      path: [...callers.map(([node = '']) => node), name],
      status: 'running',
      taskId,
      signal: null,
      engine: gate ? null : 'built-in',
      usage: null,
      startedAt: Date.now(),
      milliseconds: null,
    };
    // The manager's nodes work on the estimate, and tell what they took from it.
    this.#put(step, parent === null && taskId === null ? {} : { input: preview(input) });
  }

  #forgetEarlierPass(id: string, node: string, taskId: string | null): void {
    if (this.#earlier?.node !== node) {
      const position = (name?: string): number => this.#nodes.findIndex((other) => other.name === name);
      const steps = [...this.#steps.values()];
      // A node that is resumed keeps its id, and with it the steps that its subgraph had finished.
      const resumed = this.#steps.has(id);
      const stale = (step: Step): boolean =>
        position(step.path[0]) > position(node) ||
        (step.path[0] === node && step.parent !== null && !(resumed && step.status === 'done'));
      this.#remove(steps.filter(stale));
      const own = steps.filter((step) => step.parent === null && step.path[0] === node);
      this.#earlier = { node, byTask: Map.groupBy(own, (step) => step.taskId) };
    }
    this.#remove(this.#earlier.byTask.get(taskId)?.filter((step) => step.id !== id) ?? []);
  }

  #put(step: Step, detail: Partial<StepDetail> = {}): void {
    this.#steps.set(step.id, step);
    this.#changed.set(step.id, { step, detail: { ...this.#changed.get(step.id)?.detail, ...detail } });
  }

  #remove(steps: Step[]): void {
    for (const { id } of steps) {
      this.#steps.delete(id);
      this.#changed.delete(id);
      this.#removed.push(id);
    }
  }
}
