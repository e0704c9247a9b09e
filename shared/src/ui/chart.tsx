import { useEffect, useEffectEvent, useRef } from 'react';
import { styled } from 'styled-components';
import type { ChartFacts } from './draw-chart';

const Frame = styled.div`
  position: relative;
  height: 16rem;
`;

/** One series as bars or a line. Give the same figures in a table or list too; `label` is all that a screen reader gets. */
export function Chart({ label, kind, points, write }: ChartFacts & { label: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const facts = useEffectEvent((): ChartFacts => ({ kind, points, write }));
  const drawn = JSON.stringify([kind, points, label]);
  useEffect(() => {
    let erase: (() => void) | undefined;
    let isShown = true;
    void import('./draw-chart').then(({ drawChart }) => {
      if (isShown && canvas.current) erase = drawChart(canvas.current, facts());
    });
    return () => {
      isShown = false;
      erase?.();
    };
  }, [drawn]);
  return (
    <Frame>
      <canvas ref={canvas} role="img" aria-label={label} />
    </Frame>
  );
}
