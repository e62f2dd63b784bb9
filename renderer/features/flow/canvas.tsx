import '@xyflow/react/dist/base.css';
import { MarkerType, Position, ReactFlow, useReactFlow, useViewportStore } from '@xyflow/react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { EDGE_STYLES, LinkEdge, type FlowEdge } from './edges.tsx';
import type { Layout } from './layout.ts';
import { StepNode, type FlowNode } from './nodes.tsx';

const NODE_TYPES = { step: StepNode };
const EDGE_TYPES = { link: LinkEdge };
const MARGIN = 8;
const READABLE_ZOOM = 0.85;

/** `focus` is the node to keep in sight when the whole graph does not fit. */
export function Canvas({ layout, focus }: { layout: Layout; focus: string | undefined }): ReactNode {
  const nodes = useMemo(
    () =>
      layout.nodes.map((placed): FlowNode => {
        const { id, x, y, width, height, depth } = placed;
        return {
          id,
          type: 'step',
          position: { x, y },
          width,
          height,
          measured: { width, height },
          zIndex: 2 * depth + 1,
          data: { placed },
        };
      }),
    [layout],
  );
  const edges = useMemo(
    () =>
      layout.edges.map(({ from, to, kind, lane, depth }): FlowEdge => ({
        id: `${from} ${to}`,
        type: 'link',
        source: from,
        target: to,
        sourceHandle: lane?.side ?? Position.Bottom,
        targetHandle: lane?.side ?? Position.Top,
        zIndex: 2 * depth,
        className: `edge-${kind}`,
        markerEnd: {
          type: MarkerType.ArrowClosed,
          color: EDGE_STYLES[kind].stroke,
          markerUnits: 'userSpaceOnUse',
          width: 20,
          height: 20,
        },
        data: { kind, lane },
      })),
    [layout],
  );
  return (
    <ReactFlow
      nodes={nodes}
      edges={edges}
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
      nodesDraggable={false}
      nodesConnectable={false}
      nodesFocusable={false}
      edgesFocusable={false}
      elementsSelectable={false}
      panOnScroll
      zoomOnDoubleClick={false}
      panActivationKeyCode={null}
      deleteKeyCode={null}
      minZoom={0.3}
      proOptions={{ hideAttribution: true }}
    >
      <Framing layout={layout} focus={focus} />
    </ReactFlow>
  );
}

function Framing({ layout, focus }: { layout: Layout; focus: string | undefined }): null {
  const { setViewport } = useReactFlow();
  const [width, height] = [
    useViewportStore((state) => state.width),
    useViewportStore((state) => state.height),
  ];
  const node = layout.nodes.find(({ id }) => id === focus);
  const fits = (room: number, size: number): number => (room - 2 * MARGIN) / size;
  const zoom = Math.min(1.1, fits(width, layout.width), Math.max(READABLE_ZOOM, fits(height, layout.height)));
  const x = (width - layout.width * zoom) / 2;
  const spare = height - layout.height * zoom;
  const onFocus = node ? Math.max(height - node.height * zoom, 2 * MARGIN) / 2 - node.y * zoom : MARGIN;
  const y = spare >= 0 ? spare / 2 : Math.min(MARGIN, Math.max(spare - MARGIN, onFocus));

  useEffect(() => {
    if (zoom > 0) void setViewport({ x, y, zoom });
  }, [setViewport, x, y, zoom]);
  return null;
}
