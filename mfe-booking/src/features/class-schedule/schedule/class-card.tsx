import { programOf, useAddressDialog, useContent, useFormat, useLanguage, useNow } from '@pulso/shared';
import type { Day } from '@pulso/shared/format/calendar';
import { color, font, media, radius } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { useText } from '../../../text';
import { hueOf } from '../hue';
import { seatLabel, standingOf } from '../seat/standing';
import type { StudioClass } from '../studio';

const Tile = styled.button`
  display: grid;
  grid-template: 'time name' auto 'length coach' auto '. seats' 1fr / 5.5rem minmax(0, 1fr);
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
    grid-template: 'time length' auto 'name name' auto 'coach coach' auto 'seats seats' 1fr / auto 1fr;
    gap: 0.15rem 0.25rem;
    min-height: 9.25rem;
    padding: 0.8rem 0.7rem;

    small {
      justify-self: end;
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
    place-self: end start;
    margin-top: 0.4rem;
    padding: 0.15rem 0.6rem;
    border-radius: 0.8rem;
    background: var(--bright);
    color: ${color.ink};
    font-size: 0.8125rem;
  }
  &:is([data-standing='booked'], [data-standing='waiting']) b {
    background: ${color.ink};
    color: ${color.highlight};
  }
  &:is([data-standing='started'], [data-standing='cancelled']) {
    background: none;
    box-shadow: inset 0 0 0 1px ${color.line};

    &,
    strong {
      color: ${color.inkSoft};
    }
    b {
      background: ${color.shade};
    }
  }
  &[data-standing='cancelled'] strong {
    text-decoration: line-through;
  }
`;

export function ClassCard({ held, lastBookableDay }: { held: StudioClass; lastBookableDay: Day }) {
  const program = programOf(useContent(), held.program);
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  const { open } = useAddressDialog('class');
  const standing = standingOf(held, useNow(), lastBookableDay);
  return (
    <Tile
      type="button"
      aria-haspopup="dialog"
      data-standing={standing}
      style={hueOf(program)}
      onClick={() => open(held.id)}
    >
      <time dateTime={held.startsAt}>{format.time(held.startsAt)}</time>
      <small>{t('class.minutes', { minutes: held.minutes })}</small>
      <strong>{held.name[language]}</strong>
      {held.coach && (
        <span>{held.hasSubstitute ? t('class.substitute', { name: held.coach.name }) : held.coach.name}</span>
      )}
      <b>{seatLabel(t, held, standing)}</b>
    </Tile>
  );
}
