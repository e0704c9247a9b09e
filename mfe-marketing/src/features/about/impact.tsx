import { useContent, useFormat } from '@pulso/shared';
import { Container, Heading, Muted, Section, Stack } from '@pulso/shared/ui';
import { Numerals } from '../../sections/numerals';
import { useText } from '../../text';

export function Impact() {
  const t = useText();
  const format = useFormat();
  const { impactFigures } = useContent();
  if (impactFigures.length === 0) return null;
  return (
    <Section $ground="ink">
      <Container>
        <Stack $gap={2.5}>
          <Heading>{t('about.impact.heading')}</Heading>
          <Numerals
            figures={impactFigures.map(({ id, amount, suffix, label }) => ({
              id,
              label,
              value: format.number(amount) + suffix,
            }))}
          />
          <Muted>{t('about.impact.note')}</Muted>
        </Stack>
      </Container>
    </Section>
  );
}
