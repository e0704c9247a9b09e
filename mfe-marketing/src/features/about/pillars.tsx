import { Container, Section, Stack } from '@pulso/shared/ui';
import { CupSoda, Dumbbell, HeartHandshake } from 'lucide-react';
import { Intro } from '../../sections/intro';
import { Points } from '../../sections/points';
import { useText } from '../../text';

const pillars = [
  ['nourish', CupSoda],
  ['move', Dumbbell],
  ['belong', HeartHandshake],
] as const;

export function Pillars() {
  const t = useText();
  const points = pillars.map(([pillar, Icon]) => ({
    Icon,
    title: t(`about.pillars.${pillar}.title`),
    body: t(`about.pillars.${pillar}.body`),
  }));
  return (
    <Section>
      <Container>
        <Stack $gap={2.5}>
          <Intro eyebrow={t('about.pillars.eyebrow')} heading={t('about.pillars.heading')} />
          <Points points={points.filter(({ title }) => title)} />
        </Stack>
      </Container>
    </Section>
  );
}
