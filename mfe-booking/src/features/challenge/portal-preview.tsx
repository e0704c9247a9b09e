import { color, Eyebrow, font, Heading, Lead, radius, Row, Section, shadow, Stack } from '@pulso/shared/ui';
import { CalendarCheck, Flame, Lock, TrendingUp } from 'lucide-react';
import { styled } from 'styled-components';
import { DayFace, DayGrid } from '../../challenge/report/day-face';
import { LENGTH } from '../../challenge/rules/round';
import { useText } from '../../challenge/text';
import { Halves } from './halves';

const features = [
  ['calendar', CalendarCheck],
  ['measure', TrendingUp],
  ['privacy', Lock],
] as const;

/** Habits kept on each day of an imagined round. */
const example = [3, 2, 3, 0, 3, 3, 1, 3, 3, 2, 3, 3];
const exampleStreak = example.length - example.lastIndexOf(0) - 1;

const Feature = styled.li`
  display: flex;
  gap: 1rem;
  margin-top: 1.1rem;

  svg {
    margin-top: 0.15rem;
    color: ${color.highlight};
  }
  p {
    font-size: 1.0625rem;
  }
`;

const Screen = styled(Stack)`
  padding: clamp(1rem, 3vw, 2.25rem);
  border-radius: ${radius.large};
  background: ${color.paper};
  color: ${color.ink};
  box-shadow: ${shadow.raised};
  rotate: 1.5deg;

  strong {
    font: 700 clamp(1.375rem, 1rem + 1.4vw, 2.25rem) ${font.display};
    letter-spacing: -0.03em;
  }
`;

export function PortalPreview() {
  const t = useText();
  return (
    <Section $ground="ink">
      <Halves>
        <Stack $gap={1.25}>
          <Eyebrow>{t('pitch.portal.eyebrow')}</Eyebrow>
          <Heading>{t('pitch.portal.heading')}</Heading>
          <ul role="list">
            {features.map(([feature, Icon]) => (
              <Feature key={feature}>
                <Icon />
                <Lead>{t(`pitch.portal.${feature}`)}</Lead>
              </Feature>
            ))}
          </ul>
        </Stack>
        <Screen role="img" aria-label={t('pitch.portal.example')} $gap={1.25}>
          <Row $justify="space-between">
            <strong>{t('dayOf', { number: example.length })}</strong>
            <Row $gap={0.25}>
              <Flame color={color.actionDeep} />
              {t('streak', { count: exampleStreak })}
            </Row>
          </Row>
          <DayGrid as="div">
            {Array.from({ length: LENGTH }, (_, index) => (
              <DayFace
                key={index}
                number={index + 1}
                habitsKept={example[index] ?? 0}
                isAhead={index >= example.length}
              />
            ))}
          </DayGrid>
        </Screen>
      </Halves>
    </Section>
  );
}
