import { programs, useContent, type Program } from '@pulso/shared';
import { Container, Heading, programColor, Section, Stack } from '@pulso/shared/ui';
import { useLocation } from 'react-router-dom';
import { styled } from 'styled-components';
import { ClosingCall } from '../../sections/closing-call';
import { CoachSection } from '../../sections/coach-section';
import { ProgramIndex } from '../../sections/program-index';
import { useText } from '../../text';
import { Benefits } from './benefits';
import { ClassTypes } from './class-types';
import { FirstClass } from './first-class';
import { ProgramHero } from './program-hero';
import { ScheduleButton } from './schedule-button';

const InHue = styled.div<{ $program: Program }>`
  --accent: ${({ $program }) => programColor[$program].deep};
  --hue: ${({ $program }) => programColor[$program].bright};
  --tint: ${({ $program }) => programColor[$program].tint};
`;

export default function ProgramPage() {
  const t = useText();
  const program = useLocation().pathname.split('/')[1] as Program;
  const coaches = useContent().coaches.filter((coach) => coach.programs.includes(program));
  return (
    <InHue $program={program}>
      <ProgramHero program={program} />
      <Benefits program={program} />
      <ClassTypes program={program} />
      <FirstClass program={program} />
      <CoachSection heading={t('program.coaches')} coaches={coaches} />
      <ClosingCall heading={t(`programs.${program}.closing`)} lead={t('program.closingLead')} ground="var(--hue)">
        <ScheduleButton program={program} />
      </ClosingCall>
      <Section>
        <Container>
          <Stack $gap={2.5}>
            <Heading>{t('program.others')}</Heading>
            <ProgramIndex programs={programs.filter((other) => other !== program)} />
          </Stack>
        </Container>
      </Section>
    </InHue>
  );
}
