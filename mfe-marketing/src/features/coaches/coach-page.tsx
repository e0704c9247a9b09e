import { useContent } from '@pulso/shared';
import { color, Eyebrow, font, Lead, Section, Stack } from '@pulso/shared/ui';
import { Navigate, useParams } from 'react-router-dom';
import { styled } from 'styled-components';
import { CoachSection } from '../../sections/coach-section';
import { colleaguesOf } from '../../sections/lined-up';
import { Split } from '../../sections/split';
import { useText } from '../../text';
import { paragraphsOf } from './bio';
import { CoachHero } from './coach-hero';
import { Credentials } from './credentials';

/** A longer first paragraph would be a wall in display type. */
const LONGEST_OPENING = 220;

const Paragraph = styled(Lead)`
  max-width: 44rem;
  white-space: pre-line;

  &[data-opening='true'] {
    color: ${color.ink};
    font: 700 clamp(1.375rem, 1.1rem + 1.1vw, 2.125rem) / 1.2 ${font.display};
    letter-spacing: -0.02em;
  }
`;

export default function CoachPage() {
  const t = useText();
  const { slug } = useParams();
  const { coaches } = useContent();
  const coach = coaches.find((each) => each.slug === slug);
  if (!coach) return <Navigate replace to="/coaches" />;
  const colleagues = colleaguesOf(coaches, coach);
  const paragraphs = paragraphsOf(coach);
  return (
    <>
      <CoachHero coach={coach} />
      <Section>
        <Split $ratio={[7, 4]} $align="start">
          {paragraphs.length > 0 && (
            <Stack $gap={1.25}>
              <Eyebrow as="h2">{t('coach.about', { coach: coach.name })}</Eyebrow>
              {paragraphs.map((paragraph, index) => (
                <Paragraph key={index} data-opening={index === 0 && paragraph.length <= LONGEST_OPENING}>
                  {paragraph}
                </Paragraph>
              ))}
            </Stack>
          )}
          <Credentials coach={coach} />
        </Split>
      </Section>
      <CoachSection heading={t('coach.colleagues')} coaches={colleagues} />
    </>
  );
}
