import { useContent } from '@pulso/shared';
import { Container, Row, Section, Stack } from '@pulso/shared/ui';
import { ArrowLink } from '../../sections/arrow-link';
import { CoachLineup } from '../../sections/coach-lineup';
import { Intro } from '../../sections/intro';
import { firstCoaches } from '../../sections/lined-up';
import { Split } from '../../sections/split';
import { useText } from '../../text';

export function Team() {
  const t = useText();
  const { coaches } = useContent();
  if (coaches.length === 0) return null;
  const intro = <Intro eyebrow={t('about.team.eyebrow')} heading={t('about.team.heading')} />;
  const lineup = <CoachLineup coaches={firstCoaches(coaches)} />;
  const link = (
    <Row>
      <ArrowLink to="/coaches">{t('about.team.link')}</ArrowLink>
    </Row>
  );
  // One or two portraits would leave most of a row empty.
  if (coaches.length < 3)
    return (
      <Section>
        <Split>
          <Stack>
            {intro}
            {link}
          </Stack>
          {lineup}
        </Split>
      </Section>
    );
  return (
    <Section>
      <Container>
        <Stack $gap={2.5}>
          {intro}
          {lineup}
          {link}
        </Stack>
      </Container>
    </Section>
  );
}
