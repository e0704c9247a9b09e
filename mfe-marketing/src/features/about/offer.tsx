import { handOffs, studioPicture, useContent } from '@pulso/shared';
import { color, Container, Lead, media, Picture, radius, Section, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { ArrowLink } from '../../sections/arrow-link';
import { Frame } from '../../sections/frame';
import { Intro } from '../../sections/intro';
import { useText } from '../../text';

const Service = styled.li`
  display: grid;
  align-items: center;
  gap: 1rem 3rem;
  padding-block: 1.75rem;
  border-top: 1px solid color-mix(in srgb, ${color.ink} 20%, transparent);

  &:last-child {
    padding-bottom: 0;
  }
  ${Frame} {
    border-radius: ${radius.medium};
  }
  h3 {
    font-size: clamp(1.625rem, 1.2rem + 1.4vw, 2.5rem);
  }
  p {
    font-size: 1.0625rem;
  }
  ${media.desktop} {
    grid-template-columns: 17rem minmax(0, 2fr) minmax(0, 3fr);
  }
`;

export function Offer() {
  const t = useText();
  const content = useContent();
  const services = [
    { service: 'cafe', slot: 'menu-hero', to: '/menu' },
    { service: 'fitness', slot: studioPicture(content, 1), to: '/class-schedule' },
    { service: 'coaching', slot: 'challenge-hero', to: handOffs(content.booking).appointment },
  ] as const;
  return (
    <Section $ground="shade">
      <Container>
        <Stack $gap={2.5}>
          <Intro eyebrow={t('about.offer.eyebrow')} heading={t('about.offer.heading')} />
          <ul role="list">
            {services
              .filter(({ service }) => t(`about.offer.${service}.title`))
              .map(({ service, slot, to }) => (
                <Service key={service}>
                  <Frame $aspect="16 / 9" $wideAspect="3 / 2">
                    <Picture slot={slot} sizes="(min-width: 1024px) 20rem, 100vw" isDecorative />
                  </Frame>
                  <h3>{t(`about.offer.${service}.title`)}</h3>
                  <Stack $gap={0.25}>
                    <Lead>{t(`about.offer.${service}.body`)}</Lead>
                    <ArrowLink to={to}>{t(`about.offer.${service}.link`)}</ArrowLink>
                  </Stack>
                </Service>
              ))}
          </ul>
        </Stack>
      </Container>
    </Section>
  );
}
