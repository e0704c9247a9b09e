import type { Program } from '@pulso/shared';
import { Container, Section, Stack } from '@pulso/shared/ui';
import { Intro } from '../../sections/intro';
import { Numerals } from '../../sections/numerals';
import { RuledList } from '../../sections/ruled-list';
import { Split } from '../../sections/split';
import { useText } from '../../text';
import { ranks } from './ranks';

export function Benefits({ program }: { program: Program }) {
  const t = useText();
  const figures = ranks.map((rank) => ({
    id: rank,
    value: t(`programs.${program}.figures.${rank}.value`),
    label: t(`programs.${program}.figures.${rank}.label`),
  }));
  const benefits = ranks.map((rank) => ({
    title: t(`programs.${program}.benefits.${rank}.title`),
    body: t(`programs.${program}.benefits.${rank}.body`),
  }));
  return (
    <Section>
      <Stack $gap={4.5}>
        <Container>
          <Numerals figures={figures} />
        </Container>
        <Split $align="start">
          <Intro eyebrow={t('program.benefits')} heading={t(`programs.${program}.promise`)} />
          <RuledList items={benefits} />
        </Split>
      </Stack>
    </Section>
  );
}
