import type { Coach } from '@pulso/shared';
import { Container, Heading, Row, Section, Stack } from '@pulso/shared/ui';
import { useText } from '../text';
import { ArrowLink } from './arrow-link';
import { CoachLineup } from './coach-lineup';
import { LINEUP_SIZE } from './lined-up';
import { Split } from './split';

export function CoachSection({ heading, coaches }: { heading: string; coaches: Coach[] }) {
  const t = useText();
  if (coaches.length === 0) return null;
  // A full lineup needs the whole row, and may not be everyone.
  if (coaches.length === LINEUP_SIZE)
    return (
      <Section $ground="shade">
        <Container>
          <Stack $gap={2.5}>
            <Heading>{heading}</Heading>
            <CoachLineup coaches={coaches} />
            <Row>
              <ArrowLink to="/coaches">{t('coach.everyone')}</ArrowLink>
            </Row>
          </Stack>
        </Container>
      </Section>
    );
  return (
    <Section $ground="shade">
      <Split $ratio={coaches.length < 3 ? [1, 1] : [1, 2]} $align="center">
        <Heading>{heading}</Heading>
        <CoachLineup coaches={coaches} />
      </Split>
    </Section>
  );
}
