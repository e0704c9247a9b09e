import { color, Grid, Lead } from '@pulso/shared/ui';
import type { LucideIcon } from 'lucide-react';
import { styled } from 'styled-components';

const Point = styled.li`
  display: grid;
  align-content: start;
  gap: 0.6rem;

  svg {
    box-sizing: content-box;
    margin-bottom: 0.4rem;
    padding: 0.9rem;
    border-radius: 50%;
    background: var(--hue, ${color.highlight});
    color: ${color.ink};
  }
  h3 {
    font-size: 1.5rem;
  }
  p {
    font-size: 1.0625rem;
  }
`;

export function Points({ points }: { points: { Icon: LucideIcon; title: string; body: string }[] }) {
  return (
    <Grid as="ul" role="list" $min={12.5} $gap={2.5}>
      {points.map(({ Icon, title, body }) => (
        <Point key={title}>
          <Icon size={26} />
          <h3>{title}</h3>
          <Lead>{body}</Lead>
        </Point>
      ))}
    </Grid>
  );
}
