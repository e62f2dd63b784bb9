import { Handle, Position, type Node, type NodeProps } from '@xyflow/react';
import {
  Bot,
  Check,
  ChevronDown,
  ChevronRight,
  CircleDashed,
  CircleDot,
  CirclePause,
  CircleStop,
  CircleX,
  Cpu,
  Minus,
  UserRound,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useSay } from '../../i18n.ts';
import { Branches } from './branches.tsx';
import { isTerminal, type PlacedNode, type Size } from './layout.ts';
import { useNodeWords } from './node-words.ts';
import type { NodeState } from './node-state.ts';
import { FAN_OUT, useSteps } from './steps.ts';
import { useView } from './view-context.ts';

export type FlowNode = Node<{ placed: PlacedNode }, 'step'>;

export function closedSize(id: string, depth: number): Size {
  if (isTerminal(id.split('/').at(-1) ?? ''))
    return depth === 0 ? { width: 56, height: 20 } : { width: 8, height: 8 };
  return depth === 0 ? { width: 204, height: 44 } : { width: 168, height: 30 };
}

const STATES: Record<NodeState, { icon: LucideIcon; colour: string; frame: string }> = {
  waiting: { icon: CircleDashed, colour: 'text-muted', frame: 'border-line-strong' },
  running: { icon: CircleDot, colour: 'text-accent', frame: 'border-accent ring-3 ring-accent/25' },
  paused: { icon: CirclePause, colour: 'text-amber', frame: 'border-amber ring-3 ring-amber/25' },
  done: { icon: Check, colour: 'text-green', frame: 'border-green/50' },
  failed: { icon: CircleX, colour: 'text-red', frame: 'border-red ring-3 ring-red/25' },
  stopped: { icon: CircleStop, colour: 'text-muted', frame: 'border-line-strong' },
  skipped: { icon: Minus, colour: 'text-muted', frame: 'border-dashed border-line-strong' },
};

const SIDES = [Position.Top, Position.Bottom, Position.Left, Position.Right];

export function StepNode({ data: { placed } }: NodeProps<FlowNode>): ReactNode {
  const { height } = closedSize(placed.id, placed.depth);
  return (
    <>
      {isTerminal(placed.name) ? <Terminal placed={placed} /> : <Card placed={placed} />}
      {(['source', 'target'] as const).flatMap((type) =>
        SIDES.map((side) => (
          <Handle
            key={type + side}
            id={side}
            type={type}
            position={side}
            isConnectable={false}
            className="invisible size-0! min-h-0! min-w-0! border-0!"
            // Loops leave a little above where they arrive, so the two never overlap.
            style={
              side === Position.Left || side === Position.Right
                ? { top: height * (height < 30 ? 0.5 : type === 'source' ? 0.35 : 0.65) }
                : undefined
            }
          />
        )),
      )}
    </>
  );
}

function Terminal({ placed: { name, depth } }: { placed: PlacedNode }): ReactNode {
  const say = useSay();
  if (depth > 0) return <div className="size-full rounded-full bg-line-strong" />;
  return (
    <div className="eyebrow grid size-full place-items-center rounded-full bg-hover">
      {name === '__start__' ? say('flow.start') : say('flow.end')}
    </div>
  );
}

function Card({ placed: { id, name, depth, gate, hasSubgraph } }: { placed: PlacedNode }): ReactNode {
  const say = useSay();
  const { role, persona } = useNodeWords(name);
  const view = useView();
  const state = useSteps(({ byNode }) => view.stateOf?.(id, byNode));
  const count = useSteps(({ byNode }) => byNode.get(id)?.length ?? 0);
  const open = view.open.has(id);
  const Kind = gate ? UserRound : id === FAN_OUT ? Cpu : Bot;
  const { icon: StateIcon, colour, frame } = STATES[state ?? 'waiting'];

  return (
    <div
      data-node={id}
      data-state={state}
      className={`pointer-events-auto size-full rounded-lg border ${frame} ${open && depth % 2 === 0 ? 'bg-canvas' : 'bg-raised'} ${view.selected === id ? 'outline-2 outline-offset-2 outline-accent' : ''}`}
    >
      <div className="flex items-center pr-1" style={{ height: closedSize(id, depth).height - 2 }}>
        <button
          aria-pressed={view.selected === id}
          onClick={() => view.select(id)}
          className="flex h-full min-w-0 grow items-center gap-2 rounded-lg pr-1 pl-2 text-left"
        >
          {depth === 0 && (
            <span
              className={`grid size-6.5 shrink-0 place-items-center rounded-md ${gate ? 'bg-amber-soft text-amber' : 'bg-accent-soft text-accent'}`}
            >
              <Kind size={15} />
            </span>
          )}
          <span className="min-w-0 grow leading-tight">
            <span className={`block truncate font-medium ${depth > 0 ? 'text-xs' : ''}`}>{role}</span>
            {persona && <span className="block truncate text-xs text-muted">{persona}</span>}
          </span>
          {count > 1 && <span className="text-xs text-muted tabular-nums">×{count}</span>}
          {state && (
            <StateIcon
              size={15}
              role="img"
              aria-label={say(`flow.states.${state}`)}
              className={`shrink-0 ${colour}`}
            />
          )}
        </button>
        {hasSubgraph && (
          <button
            aria-label={say('flow.inside', { role })}
            title={say('flow.inside', { role })}
            aria-expanded={open}
            onClick={() => view.toggle(id)}
            className="grid h-6 w-5 shrink-0 place-items-center rounded text-muted hover:bg-hover"
          >
            {open ? <ChevronDown size={14} /> : <ChevronRight size={14} />}
          </button>
        )}
      </div>
      {id === FAN_OUT && view.grid && <Branches grid={view.grid} />}
    </div>
  );
}
