import type { Program } from '@pulso/shared';
import { Container, Heading, Muted, Section, Stack } from '@pulso/shared/ui';
import { Backpack, CupSoda, DoorOpen } from 'lucide-react';
import { Points } from '../../sections/points';
import { useText } from '../../text';

const moments = [
  ['bring', Backpack],
  ['arrive', DoorOpen],
  ['after', CupSoda],
] as const;

export function FirstClass({ program }: { program: Program }) {
  const t = useText();
  return (
    <Section>
      <Container>
        <Stack $gap={2.5}>
          <Heading>{t('program.firstClass')}</Heading>
          <Points
            points={moments.map(([moment, Icon]) => ({
              Icon,
              title: t(`program.${moment}`),
              body: t(`programs.${program}.${moment}`),
            }))}
          />
          <Muted>{t(program === 'hotworx' ? 'program.heatCaution' : 'program.caution')}</Muted>
        </Stack>
      </Container>
    </Section>
  );
}
