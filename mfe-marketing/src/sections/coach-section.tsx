import type { Coach } from '@pulso/shared';
import { Heading, Section } from '@pulso/shared/ui';
import { CoachLineup } from './coach-lineup';
import { Split } from './split';

export function CoachSection({ heading, coaches }: { heading: string; coaches: Coach[] }) {
  if (coaches.length === 0) return null;
  return (
    <Section $ground="shade">
      <Split $ratio={coaches.length < 3 ? [1, 1] : [1, 2]} $align={coaches.length > 3 ? 'start' : 'center'}>
        <Heading>{heading}</Heading>
        <CoachLineup coaches={coaches} />
      </Split>
    </Section>
  );
}
