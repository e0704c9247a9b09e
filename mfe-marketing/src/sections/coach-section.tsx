import type { Coach } from '@pulso/shared';
import { Heading, Row, Section, Stack } from '@pulso/shared/ui';
import { useText } from '../text';
import { ArrowLink } from './arrow-link';
import { CoachLineup } from './coach-lineup';
import { LINEUP_SIZE } from './lined-up';
import { Split } from './split';

export function CoachSection({ heading, coaches }: { heading: string; coaches: Coach[] }) {
  const t = useText();
  if (coaches.length === 0) return null;
  return (
    <Section $ground="shade">
      <Split $ratio={coaches.length < 3 ? [1, 1] : [1, 2]} $align={coaches.length > 3 ? 'start' : 'center'}>
        <Stack>
          <Heading>{heading}</Heading>
          {coaches.length === LINEUP_SIZE && (
            <Row>
              <ArrowLink to="/coaches">{t('coach.everyone')}</ArrowLink>
            </Row>
          )}
        </Stack>
        <CoachLineup coaches={coaches} />
      </Split>
    </Section>
  );
}
