import { programOf, useContent, useFormat } from '@pulso/shared';
import { color, font, Muted, radius, Row, Stack } from '@pulso/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { hueOf } from '../hue';

const Item = styled.li`
  display: grid;
  grid-template-columns: 3.5rem minmax(0, 1fr);
  align-items: start;
  gap: 0.9rem;
  padding-top: 1rem;
  border-top: 1px solid ${color.line};

  & + & {
    margin-top: 1rem;
  }
  h3 {
    font-size: 1.1875rem;
  }
  time {
    display: grid;
    padding-block: 0.45rem;
    border-radius: ${radius.small};
    background: var(--bright, ${color.highlight});
    font-size: 0.75rem;
    font-weight: 700;
    text-align: center;
    text-transform: uppercase;
  }
  time b {
    font: 700 1.5rem / 1 ${font.display};
  }
`;

interface Props {
  title: string;
  startsAt: string;
  details: (string | undefined)[];
  /** A class's, which may have none. An appointment leaves it out. */
  program?: string | null;
  badge?: ReactNode;
  children: ReactNode;
}

export function Entry({ title, startsAt, details, program, badge, children }: Props) {
  const content = useContent();
  const format = useFormat();
  return (
    <Item style={program === undefined ? undefined : hueOf(programOf(content, program))}>
      <time dateTime={startsAt}>
        {format.date(startsAt, { month: 'short' })} <b>{format.date(startsAt, { day: 'numeric' })}</b>
      </time>
      <Stack $gap={0.4}>
        <Row $gap={0.5}>
          <h3>{title}</h3>
          {badge}
        </Row>
        <Muted>
          {[`${format.date(startsAt, { weekday: 'long' })}, ${format.time(startsAt)}`, ...details]
            .filter(Boolean)
            .join(' · ')}
        </Muted>
        {children}
      </Stack>
    </Item>
  );
}
