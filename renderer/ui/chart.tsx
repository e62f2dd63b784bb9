import { plot, type PlotOptions } from '@observablehq/plot';
import { useEffect, useRef, useState, type ReactNode } from 'react';

/** An Observable Plot that is as wide as its parent. Memoise `options`: it is drawn again when they change. */
export function Chart({
  label,
  options,
}: {
  label: string;
  options: PlotOptions & { height: number };
}): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (width === 0) return;
    const drawing = plot({
      width,
      style: { fontFamily: 'inherit', fontSize: '11px', overflow: 'visible' },
      ...options,
    });
    drawing.ariaHidden = 'true';
    frame.current?.replaceChildren(drawing);
  }, [options, width]);

  return (
    <div
      ref={frame}
      role="img"
      aria-label={label}
      className="min-w-0 text-muted"
      style={{ height: options.height }}
    />
  );
}
