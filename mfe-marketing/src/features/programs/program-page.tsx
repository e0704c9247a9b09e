import { useContent } from '@pulso/shared';
import { Container, Heading, hues, Section, Stack, type Hue } from '@pulso/shared/ui';
import { useLocation } from 'react-router-dom';
import { styled } from 'styled-components';
import { ClosingCall } from '../../sections/closing-call';
import { CoachSection } from '../../sections/coach-section';
import { coachesOf } from '../../sections/lined-up';
import { ProgramIndex } from '../../sections/program-index';
import { useText } from '../../text';
import { Benefits } from './benefits';
import { ClassTypes } from './class-types';
import { FirstClass } from './first-class';
import { programAt } from './program-at';
import { ProgramHero } from './program-hero';
import { ScheduleButton } from './schedule-button';

const InHue = styled.div<{ $hue: Hue }>`
  --accent: ${({ $hue }) => $hue.deep};
  --hue: ${({ $hue }) => $hue.bright};
  --tint: ${({ $hue }) => $hue.tint};
`;

export default function ProgramPage() {
  const t = useText();
  const [, address] = useLocation().pathname.split('/');
  const content = useContent();
  const program = programAt(content, address);
  if (!program) return null;
  const coaches = coachesOf(content.coaches, program);
  const others = content.programs.filter((other) => other !== program);
  return (
    <InHue $hue={hues[program.hue]}>
      <ProgramHero program={program} />
      <Benefits program={program} />
      <ClassTypes program={program} />
      <FirstClass program={program} />
      <CoachSection heading={t('program.coaches')} coaches={coaches} />
      <ClosingCall
        heading={program.closing || t('program.closing')}
        lead={t('program.closingLead')}
        ground="var(--hue)"
      >
        <ScheduleButton program={program} />
      </ClosingCall>
      {others.length > 0 && (
        <Section>
          <Container>
            <Stack $gap={2.5}>
              <Heading>{t('program.others')}</Heading>
              <ProgramIndex programs={others} />
            </Stack>
          </Container>
        </Section>
      )}
    </InHue>
  );
}
