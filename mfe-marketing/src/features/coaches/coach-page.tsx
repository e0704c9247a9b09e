import { useContent } from '@pulso/shared';
import { color, Container, Eyebrow, font, Heading, Lead, Section, Stack } from '@pulso/shared/ui';
import { Navigate, useParams } from 'react-router-dom';
import { styled } from 'styled-components';
import { CoachLineup } from '../../sections/coach-lineup';
import { Split } from '../../sections/split';
import { useText } from '../../text';
import { paragraphsOf } from './bio';
import { CoachHero } from './coach-hero';
import { Credentials } from './credentials';

const Paragraph = styled(Lead)`
  max-width: 44rem;
  white-space: pre-line;

  &:first-of-type {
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
  const colleagues = coaches.filter((each) => each !== coach);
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
                <Paragraph key={index}>{paragraph}</Paragraph>
              ))}
            </Stack>
          )}
          <Credentials coach={coach} />
        </Split>
      </Section>
      {colleagues.length > 0 && (
        <Section $ground="sand">
          <Container>
            <Stack $gap={2.5}>
              <Heading>{t('coach.colleagues')}</Heading>
              <CoachLineup coaches={colleagues} />
            </Stack>
          </Container>
        </Section>
      )}
    </>
  );
}
