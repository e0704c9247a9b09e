import { programOf, useContent, useFormat, useLanguage, type TimetableClass } from '@pulso/shared';
import { color, font, media, radius } from '@pulso/shared/ui';
import { memo } from 'react';
import { styled } from 'styled-components';
import { useText } from '../../../text';
import { hueOf } from '../hue';
import { seatLabel, type Standing } from '../seat/standing';
import { hasSeats } from '../studio';
import { onPhone } from './on-phone';

// The last row keeps the room that the seats will need.
const Tile = styled.button`
  display: grid;
  grid-template: 'time name' auto 'length coach' auto '. seats' minmax(1.75rem, 1fr) / 5.5rem minmax(0, 1fr);
  align-items: baseline;
  gap: 0.1rem 0.5rem;
  padding: 0.85rem;
  border: 0;
  border-radius: ${radius.medium};
  background: var(--tint);
  color: var(--deep);
  font-size: 0.875rem;
  text-align: start;
  transition: box-shadow 0.15s;

  ${media.desktop} {
    grid-template: 'time length' auto 'name name' auto 'coach coach' auto 'seats seats' minmax(2.4rem, 1fr) / auto 1fr;
    gap: 0.15rem 0.25rem;
    min-height: 9.75rem;
    padding: 0.8rem 0.7rem;

    small {
      justify-self: end;
    }
    && strong {
      font-size: clamp(1rem, 1.5vw, 1.1875rem);
    }
  }
  &:hover {
    box-shadow: inset 0 0 0 2px var(--bright);
  }
  time {
    grid-area: time;
    font-weight: 700;
  }
  small {
    grid-area: length;
    font-size: 0.75rem;
    white-space: nowrap;
  }
  strong {
    grid-area: name;
    color: ${color.ink};
    font: 700 1.1875rem / 1.1 ${font.display};
    letter-spacing: -0.02em;
  }
  span {
    grid-area: coach;
  }
  b {
    grid-area: seats;
  }
  em {
    grid-column: seats;
    font-style: normal;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  b,
  em {
    place-self: end start;
    padding: 0.25rem 0.6rem;
    border-radius: 0.8rem;
    background: var(--bright);
    color: ${color.ink};
    font-size: 0.8125rem;
    line-height: 1.15;
  }
  &:is([data-standing='booked'], [data-standing='waiting']) b,
  em {
    background: ${color.ink};
    color: ${color.highlight};
  }
  &:is([data-standing='started'], [data-standing='cancelled'], [data-gone], [data-published] [data-started]) {
    background: none;
    box-shadow: inset 0 0 0 1px ${color.line};

    &,
    strong {
      color: ${color.inkSoft};
    }
    b {
      background: ${color.shade};
      color: ${color.ink};
    }
  }
  &[data-standing='cancelled'] strong {
    text-decoration: line-through;
  }
  &&:is(:active, [data-opening], [data-published] [data-tapped]) {
    box-shadow: inset 0 0 0 3px ${color.ink};
    transition: none;
  }
  ${onPhone} {
    &:is([data-gone], [data-published] [data-started]) {
      display: none;
    }
  }
`;

interface Props {
  held: TimetableClass;
  /** None until the seats are known. */
  standing: Standing | undefined;
  /** It had started when the page was opened, so a phone leaves it out. */
  isGone?: boolean;
  /** It was tapped, and its dialog's code is on the way. */
  isOpening?: boolean;
}

/** Its list hears the tap, so that opening one class does not draw all the others again. */
export const ClassCard = memo(function ClassCard({ held, standing, isGone, isOpening }: Props) {
  const program = programOf(useContent(), held.program);
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  return (
    <Tile
      type="button"
      aria-haspopup="dialog"
      data-class={held.id}
      data-program={held.program}
      data-coach={held.coach?.id}
      data-standing={standing}
      data-gone={isGone || undefined}
      data-opening={isOpening || undefined}
      style={hueOf(program)}
      suppressHydrationWarning
    >
      <time dateTime={held.startsAt}>{format.time(held.startsAt)}</time>
      <small>{t('class.minutes', { minutes: held.minutes })}</small>
      <strong>{held.name[language]}</strong>
      {held.coach && (
        <span>{held.hasSubstitute ? t('class.substitute', { name: held.coach.name }) : held.coach.name}</span>
      )}
      {standing && <b>{seatLabel(t, held, standing)}</b>}
      {hasSeats(held) &&
        held.children?.map(({ id, name, position }) => (
          <em key={id}>
            {name}: {position ? t('standing.waiting', { position }) : t('standing.booked')}
          </em>
        ))}
    </Tile>
  );
});
