import { Card, color, Stack, Subheading } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { areas } from '../../library/areas';
import { useText } from '../../text';
import { LARGEST_FILE_MB, MOST_MEGAPIXELS } from './prepare/limits';

const limits = ['size', 'formats', 'pixels', 'quota', 'privacy'] as const;

const Facts = styled.dl`
  font-size: 0.9375rem;

  dt {
    margin-top: 0.75rem;
    font-weight: 700;
  }
  dd {
    color: ${color.inkSoft};
  }
`;

function FactCard({ title, facts }: { title: string; facts: [string, string][] }) {
  return (
    <Card as="section">
      <Subheading>{title}</Subheading>
      <Facts>
        {facts.map(([name, fact]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{fact}</dd>
          </div>
        ))}
      </Facts>
    </Card>
  );
}

export function Guidelines() {
  const t = useText();
  const figures = { megabytes: LARGEST_FILE_MB, megapixels: MOST_MEGAPIXELS };
  return (
    <Stack $gap={1.25}>
      <FactCard
        title={t('guidelines.title')}
        facts={areas.map((area) => [t(`areas.${area}.name`), t(`areas.${area}.guideline`)])}
      />
      <FactCard
        title={t('limits.title')}
        facts={limits.map((limit) => [t(`limits.${limit}.name`), t(`limits.${limit}.value`, figures)])}
      />
    </Stack>
  );
}
