import type { Program } from '@pulso/shared';
import { Badge, color, Container, Grid, Lead, radius, Section, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { Intro } from '../../sections/intro';
import { useText } from '../../text';

const Band = styled(Section)`
  --accent: var(--hue);
`;

const Ticket = styled.li`
  display: flex;
  flex-direction: column;
  align-items: flex-start;
  gap: 0.75rem;
  padding: clamp(1.5rem, 2.5vw, 2.25rem);
  border-radius: ${radius.large};
  background: ${color.inkRaised};

  ${Badge} {
    margin-bottom: clamp(0.5rem, 3vw, 3rem);
    background: var(--hue);
  }
  h3 {
    font-size: clamp(1.5rem, 2.6vw, 2.25rem);
  }
  p {
    font-size: 1.0625rem;
  }
`;

export function ClassTypes({ program: { choice, classTypes } }: { program: Program }) {
  const t = useText();
  if (classTypes.length === 0) return null;
  return (
    <Band $ground="ink">
      <Container>
        <Stack $gap={2.5}>
          <Intro eyebrow={choice && t('program.classTypes')} heading={choice || t('program.classTypes')} />
          <Grid as="ul" role="list" $min={classTypes.length > 4 ? 20 : 13.5}>
            {classTypes.map(({ name, tag, body }, place) => (
              <Ticket key={place}>
                {tag && <Badge>{tag}</Badge>}
                <h3>{name}</h3>
                {body && <Lead>{body}</Lead>}
              </Ticket>
            ))}
          </Grid>
        </Stack>
      </Container>
    </Band>
  );
}
