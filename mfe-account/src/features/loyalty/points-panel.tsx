import { useFormat } from '@pulso/shared';
import { Badge, color, font, radius, Row, Stack } from '@pulso/shared/ui';
import { Gift } from 'lucide-react';
import { styled } from 'styled-components';
import type { Loyalty } from './api';
import { standing } from './standing';
import { useText } from './text';

const Panel = styled(Stack)`
  padding: 1.25rem;
  border-radius: ${radius.small};
  background: ${color.ink};
  color: ${color.mist};

  strong {
    color: ${color.ground};
    font: 700 3rem / 1 ${font.display};
    letter-spacing: -0.03em;
  }
`;

const Track = styled.div`
  height: 0.6rem;
  overflow: hidden;
  border-radius: ${radius.pill};
  background: ${color.inkSoft};

  div {
    height: 100%;
    background: ${color.highlight};
  }
`;

export function PointsPanel({ loyalty }: { loyalty: Loyalty }) {
  const t = useText();
  const format = useFormat();
  const { rewards, progress, missing } = standing(loyalty);
  const amount = format.money(loyalty.rewardCents);
  return (
    <Panel $gap={0.75}>
      <Row $justify="space-between">
        <p>
          <strong>{format.number(loyalty.points)}</strong> {t('points', { count: Math.abs(loyalty.points) })}
        </p>
        {rewards > 0 && (
          <Badge $tone="accent">
            <Gift />
            {t('ready', { count: rewards, amount })}
          </Badge>
        )}
      </Row>
      <Track aria-hidden>
        <div style={{ width: `${(100 * progress) / loyalty.rewardPoints}%` }} />
      </Track>
      <p>
        {t('missing', { count: missing, amount })} {loyalty.points < 0 && t('owed')}
      </p>
    </Panel>
  );
}
