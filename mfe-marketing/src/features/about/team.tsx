import { useContent } from '@pulso/shared';
import { Container, Row, Section, Stack } from '@pulso/shared/ui';
import { ArrowLink } from '../../sections/arrow-link';
import { CoachLineup } from '../../sections/coach-lineup';
import { Intro } from '../../sections/intro';
import { useText } from '../../text';

const SHOWN = 4;

export function Team() {
  const t = useText();
  const { coaches } = useContent();
  if (coaches.length === 0) return null;
  return (
    <Section>
      <Container>
        <Stack $gap={2.5}>
          <Intro eyebrow={t('about.team.eyebrow')} heading={t('about.team.heading')} />
          <CoachLineup coaches={coaches.slice(0, SHOWN)} />
          <Row>
            <ArrowLink to="/coaches">{t('about.team.link')}</ArrowLink>
          </Row>
        </Stack>
      </Container>
    </Section>
  );
}
