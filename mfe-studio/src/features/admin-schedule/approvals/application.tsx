import { phoneLabel, programOf, useContent } from '@pulso/shared';
import { color, Grid } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import type { Answers } from '../../../studio/studio';
import { useText } from '../../../text';

const Facts = styled(Grid)`
  dt {
    color: ${color.inkSoft};
    font-size: 0.875rem;
    font-weight: 600;
  }
  dd {
    white-space: pre-line;
  }
`;

/** All that would be published, and the phone, which would not. */
export function Application({ answers }: { answers: Answers }) {
  const t = useText();
  const content = useContent();
  const facts = [
    [t('profile.phone'), phoneLabel(answers.phone)],
    [t('steps.types'), answers.programs.flatMap((key) => programOf(content, key)?.name ?? []).join(', ')],
    ...(['titleEn', 'titleEs', 'bioEn', 'bioEs'] as const).map((name) => [t(`profile.${name}`), answers[name]]),
    ...(['specialtiesEn', 'specialtiesEs', 'certifications'] as const).map((name) => [
      t(`profile.${name}`),
      answers[name].join(', '),
    ]),
  ];
  return (
    <Facts as="dl" $min={20} $gap={0.75}>
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </Facts>
  );
}
