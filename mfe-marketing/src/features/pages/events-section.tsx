import { useFormat, type Format, type PageSection, type SectionItem } from '@pulso/shared';
import { Badge, color, Container, Eyebrow, font, Lead, media, radius, Stack } from '@pulso/shared/ui';
import { CalendarDays, Clock, MapPin } from 'lucide-react';
import { styled } from 'styled-components';
import { Prose } from './prose';
import { SectionWords } from './section-words';
import { useWords } from './words';

const Entry = styled.li`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: start;
  gap: 1rem clamp(1.1rem, 3vw, 2.75rem);
  padding-block: clamp(1.5rem, 3vw, 2.5rem);
  border-top: 1px solid color-mix(in srgb, currentColor 22%, transparent);
  overflow-wrap: anywhere;

  &:last-child {
    padding-bottom: 0;
  }
  :is(h2, h3) {
    font-size: clamp(1.375rem, 1.15rem + 1vw, 2.125rem);
  }
  > :nth-child(3) {
    grid-column: 1 / -1;
  }
  ${media.desktop} {
    grid-template-columns: auto minmax(0, 1fr) minmax(0, 1fr);

    > :nth-child(3) {
      grid-column: auto;
    }
  }
`;

const Leaf = styled.div`
  --accent: ${color.ink};
  display: grid;
  place-content: center;
  width: clamp(4.5rem, 8vw, 7rem);
  aspect-ratio: 1;
  border: 2px solid;
  border-radius: ${radius.medium};
  text-align: center;

  li:first-child > & {
    border-color: transparent;
    background: ${color.action};
  }
  strong {
    font: 700 clamp(2rem, 4vw, 3.5rem) / 0.95 ${font.display};
    letter-spacing: -0.04em;
  }
`;

const Fact = styled.p`
  display: flex;
  align-items: start;
  gap: 0.5rem;
  font-weight: 600;

  svg {
    margin-top: 0.2em;
    color: ${color.actionDeep};
  }
  time {
    display: block;
  }
  time::first-letter {
    text-transform: uppercase;
  }
`;

function daysOf({ day, lastDay }: SectionItem, format: Format, today: string): string {
  const isRange = lastDay > day;
  const write = (each: string, beside: string): string =>
    format.day(each, {
      weekday: isRange ? undefined : 'long',
      month: 'long',
      day: 'numeric',
      year: each.startsWith(beside.slice(0, 4)) ? undefined : 'numeric',
    });
  return isRange ? `${write(day, lastDay)} – ${write(lastDay, today)}` : write(day, today);
}

export function EventsSection({ section, today }: { section: PageSection; today: string }) {
  const words = useWords();
  const format = useFormat();
  const Title = section.heading ? 'h3' : 'h2';
  return (
    <Container>
      <Stack $gap={2.5}>
        <SectionWords section={section} />
        {section.items.length === 0 ? (
          <Lead>{words.noEvents}</Lead>
        ) : (
          <ol role="list">
            {section.items.map((event) => (
              <Entry key={event.id}>
                <Leaf aria-hidden>
                  <Eyebrow>{format.day(event.day, { month: 'long' }).slice(0, 3)}</Eyebrow>
                  <strong>{Number(event.day.slice(8))}</strong>
                </Leaf>
                <Stack $gap={0.6}>
                  <Title>{event.title}</Title>
                  <Stack $gap={0.15}>
                    <Fact>
                      <CalendarDays size={18} />
                      <time dateTime={event.day}>{daysOf(event, format, today)}</time>
                      {event.day <= today && <Badge $tone="accent">{words.today}</Badge>}
                    </Fact>
                    {event.starts && (
                      <Fact>
                        <Clock size={18} />
                        {[event.starts, event.ends].filter(Boolean).map(format.clock).join(' – ')}
                      </Fact>
                    )}
                    {event.place && (
                      <Fact>
                        <MapPin size={18} />
                        {event.place}
                      </Fact>
                    )}
                  </Stack>
                </Stack>
                <Prose text={event.body} />
              </Entry>
            ))}
          </ol>
        )}
      </Stack>
    </Container>
  );
}
