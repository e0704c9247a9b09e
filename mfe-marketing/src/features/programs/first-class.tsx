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
  const points = moments
    .filter(([moment]) => program[moment])
    .map(([moment, Icon]) => ({ Icon, title: t(`program.${moment}`), body: program[moment] }));
  if (points.length === 0 && !program.caution) return null;
  return (
    <Section>
      <Container>
        <Stack $gap={2.5}>
          <Heading>{t('program.firstClass')}</Heading>
          {points.length > 0 && <Points points={points} />}
          {program.caution && <Muted>{program.caution}</Muted>}
        </Stack>
      </Container>
    </Section>
  );
}
