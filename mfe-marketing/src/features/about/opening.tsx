import { useContent } from '@pulso/shared';
import { Container, Picture, Section, Stack } from '@pulso/shared/ui';
import { CupSoda, Dumbbell, HeartHandshake } from 'lucide-react';
import { Frame } from '../../sections/frame';
import { Intro } from '../../sections/intro';
import { PageOpening } from '../../sections/page-opening';
import { Points } from '../../sections/points';
import { useText } from '../../text';

const pillars = [
  ['nourish', CupSoda],
  ['move', Dumbbell],
  ['belong', HeartHandshake],
] as const;

export function Opening() {
  const t = useText();
  const { name } = useContent().business;
  return (
    <>
      <PageOpening eyebrow={t('about.title')} heading={t('about.heading')} lead={t('about.description', { name })} />
      <Container>
        <Frame $wideAspect="16 / 9">
          <Picture slot="about-hero" isHero />
        </Frame>
      </Container>
      <Section>
        <Container>
          <Stack $gap={2.5}>
            <Intro eyebrow={t('about.pillars.eyebrow')} heading={t('about.pillars.heading')} />
            <Points
              points={pillars.map(([pillar, Icon]) => ({
                Icon,
                title: t(`about.pillars.${pillar}.title`),
                body: t(`about.pillars.${pillar}.body`),
              }))}
            />
          </Stack>
        </Container>
      </Section>
    </>
  );
}
