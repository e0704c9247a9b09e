import { color, Eyebrow, Heading, Section, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { RuledList } from '../../sections/ruled-list';
import { Split } from '../../sections/split';
import { useText } from '../../text';

const values = ['welcome', 'honesty', 'steadiness', 'joy'] as const;

const Statement = styled(Heading)`
  em {
    color: ${color.lime};
    font-style: normal;
  }
`;

export function Mission() {
  const t = useText();
  return (
    <Section $ground="ink">
      <Split $align="start">
        <Stack $gap={1.25}>
          <Eyebrow as="h2">{t('about.mission.heading')}</Eyebrow>
          <Statement as="p">
            {t('about.mission.statement')} <em>{t('about.mission.stress')}</em>
          </Statement>
        </Stack>
        <Stack $gap={1.25}>
          <Eyebrow as="h2">{t('about.values.heading')}</Eyebrow>
          <RuledList
            items={values
              .filter((value) => t(`about.values.${value}.title`))
              .map((value) => ({
                title: t(`about.values.${value}.title`),
                body: t(`about.values.${value}.body`),
              }))}
          />
        </Stack>
      </Split>
    </Section>
  );
}
