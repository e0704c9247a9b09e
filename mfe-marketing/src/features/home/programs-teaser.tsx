import { useContent } from '@pulso/shared';
import { Container, Section, Stack } from '@pulso/shared/ui';
import { Intro } from '../../sections/intro';
import { ProgramIndex } from '../../sections/program-index';
import { useText } from '../../text';

export function ProgramsTeaser() {
  const t = useText();
  const { programs } = useContent();
  if (programs.length === 0) return null;
  return (
    <Section>
      <Container>
        <Stack $gap={2.5}>
          <Intro
            eyebrow={t('home.programs.eyebrow')}
            heading={t('home.programs.heading')}
            lead={t('home.programs.lead')}
          />
          <ProgramIndex programs={programs} />
        </Stack>
      </Container>
    </Section>
  );
}
