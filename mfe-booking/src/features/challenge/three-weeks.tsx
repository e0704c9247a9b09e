import { color, Container, font, Heading, Lead, media, Section, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { useText } from '../../challenge/text';

const weeks = [
  ['first', '1–7'],
  ['second', '8–14'],
  ['third', '15–21'],
] as const;

const Week = styled.li`
  display: grid;
  align-items: center;
  gap: 0.5rem 2.5rem;
  padding-block: 1.75rem;
  border-top: 2px solid;

  &:last-child {
    padding-bottom: 0;
  }
  strong {
    color: ${color.actionDeep};
    font: 700 clamp(3rem, 2rem + 4vw, 5.5rem) / 1 ${font.display};
    letter-spacing: -0.05em;
  }
  small {
    display: block;
    font: 700 0.8125rem ${font.text};
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
  h3 {
    font-size: clamp(1.5rem, 1.2rem + 1.2vw, 2.25rem);
  }
  ${media.desktop} {
    grid-template-columns: 16rem 2fr 3fr;
  }
`;

export function ThreeWeeks() {
  const t = useText();
  return (
    <Section $ground="paper">
      <Container>
        <Stack $gap={2.5}>
          <Heading>{t('pitch.weeks.heading')}</Heading>
          <ol role="list">
            {weeks.map(([week, days]) => (
              <Week key={week}>
                <strong>
                  <small>{t('pitch.weeks.days')}</small> {days}
                </strong>
                <h3>{t(`pitch.weeks.${week}.title`)}</h3>
                <Lead>{t(`pitch.weeks.${week}.body`)}</Lead>
              </Week>
            ))}
          </ol>
        </Stack>
      </Container>
    </Section>
  );
}
