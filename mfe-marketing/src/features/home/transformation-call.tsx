import { ButtonLink, color, font, Picture, Row, Section } from '@pulso/shared/ui';
import { ArrowRight, Check } from 'lucide-react';
import { styled } from 'styled-components';
import { Frame } from '../../sections/frame';
import { Intro } from '../../sections/intro';
import { Split } from '../../sections/split';
import { useText } from '../../text';

const promises = ['habits', 'portal', 'coach'] as const;

const Promises = styled.ul`
  display: grid;
  gap: 0.6rem;
  padding-bottom: 0.75rem;
  font-size: 1.0625rem;

  li {
    display: flex;
    gap: 0.75rem;
  }
  svg {
    color: ${color.highlight};
  }
`;

const Figure = styled.div`
  position: relative;
`;

const Seal = styled.p`
  position: absolute;
  bottom: -1.5rem;
  left: clamp(-2.5rem, 1.25rem - 4vw, 0rem);
  display: grid;
  place-content: center;
  width: 1.9em;
  aspect-ratio: 1;
  border-radius: 50%;
  background: ${color.highlight};
  color: ${color.ink};
  font: 700 clamp(3.5rem, 2rem + 4.5vw, 6rem) / 0.85 ${font.display};
  letter-spacing: -0.05em;
  text-align: center;
  rotate: -8deg;

  small {
    font-size: 0.26em;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
`;

export function TransformationCall() {
  const t = useText();
  return (
    <Section $ground="ink">
      <Split>
        <Intro
          eyebrow={t('home.challenge.eyebrow')}
          heading={t('home.challenge.heading')}
          lead={t('home.challenge.lead')}
        >
          <Promises role="list">
            {promises
              .filter((promise) => t(`home.challenge.${promise}`))
              .map((promise) => (
                <li key={promise}>
                  <Check />
                  {t(`home.challenge.${promise}`)}
                </li>
              ))}
          </Promises>
          <Row>
            <ButtonLink to="/challenge" $large>
              {t('home.challenge.link')}
              <ArrowRight />
            </ButtonLink>
          </Row>
        </Intro>
        <Figure>
          <Frame $wideAspect="1">
            <Picture slot="home-transformation" sizes="(min-width: 1024px) 60rem, 120vw" />
          </Frame>
          <Seal aria-hidden>
            21<small>{t('home.challenge.days')}</small>
          </Seal>
        </Figure>
      </Split>
    </Section>
  );
}
