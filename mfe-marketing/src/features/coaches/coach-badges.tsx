import type { Coach } from '@pulso/shared';
import { Badge, color, Row } from '@pulso/shared/ui';
import { styled } from 'styled-components';

const Tag = styled(Badge)`
  border: 1px solid ${color.edge};
  background: none;
  overflow-wrap: anywhere;
`;

export function CoachBadges({ coach }: { coach: Coach }) {
  if (coach.badges.length === 0) return null;
  return (
    <Row as="ul" role="list" $gap={0.4}>
      {coach.badges.map((badge, index) => (
        <Tag as="li" key={index}>
          {badge}
        </Tag>
      ))}
    </Row>
  );
}
