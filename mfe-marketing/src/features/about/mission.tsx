import { color, Eyebrow, Heading, Section, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { RuledList } from '../../sections/ruled-list';
import { Split } from '../../sections/split';
import { useText } from '../../text';

const values = ['welcome', 'honesty', 'steadiness', 'joy'] as const;

const Statement = styled(Heading)`
  em {
    color: ${color.highlight};
    font-style: normal;
  }
`;

// A heading would otherwise take the display face, unlike every other eyebrow.
const Label = styled(Eyebrow)`
  font-family: inherit;
`;

export function Mission() {
  const t = useText();
  return (
    <Section $ground="ink">
      <Split $align="start">
        <Stack $gap={1.25}>
          <Label as="h2">{t('about.mission.heading')}</Label>
          <Statement as="p">
            {t('about.mission.statement')} <em>{t('about.mission.stress')}</em>
          </Statement>
        </Stack>
        <Stack $gap={1.25}>
          <Label as="h2">{t('about.values.heading')}</Label>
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
