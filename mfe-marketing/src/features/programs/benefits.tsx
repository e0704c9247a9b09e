import type { Program } from '@pulso/shared';
import { Container, Section, Stack } from '@pulso/shared/ui';
import { Intro } from '../../sections/intro';
import { Numerals } from '../../sections/numerals';
import { RuledList } from '../../sections/ruled-list';
import { Split } from '../../sections/split';
import { useText } from '../../text';

export function Benefits({ program: { figures, promise, benefits } }: { program: Program }) {
  const t = useText();
  if (figures.length + benefits.length === 0) return null;
  return (
    <Section>
      <Stack $gap={4.5}>
        {figures.length > 0 && (
          <Container>
            <Numerals figures={figures.map((figure, place) => ({ id: String(place), ...figure }))} />
          </Container>
        )}
        {benefits.length > 0 && (
          <Split $align="start">
            <Intro eyebrow={promise && t('program.benefits')} heading={promise || t('program.benefits')} />
            <RuledList items={benefits} />
          </Split>
        )}
      </Stack>
    </Section>
  );
}
