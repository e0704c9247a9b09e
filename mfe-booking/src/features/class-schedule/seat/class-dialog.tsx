import { programOf, useContent, useFormat, useLanguage, useNow } from '@pulso/shared';
import { color, Eyebrow, Heading, Modal, Notice, Stack } from '@pulso/shared/ui';
import { Clock, MapPin, UserRound, UsersRound } from 'lucide-react';
import { useId } from 'react';
import { styled } from 'styled-components';
import { useText } from '../../../text';
import { hueOf } from '../hue';
import type { Schedule, StudioClass } from '../studio';
import { useWhen } from '../use-when';
import { HeldSeat } from './held-seat';
import { seatLabel, standingOf } from './standing';
import { TakeSeat } from './take-seat';

const Poster = styled(Stack)`
  --accent: ${color.ink};
  padding: 1.5rem 4rem 1.25rem 1.5rem;
  background: var(--bright);

  h2 {
    font-size: 2.25rem;
  }
`;

const Body = styled(Stack)`
  padding: 1.25rem 1.5rem 1.5rem;

  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding-block: 0.15rem;
    font-weight: 600;
  }
  li svg {
    width: 1.15rem;
    color: var(--deep);
  }
`;

export function ClassDialog({
  held,
  schedule,
  onClose,
}: {
  held: StudioClass;
  schedule: Schedule;
  onClose: () => void;
}) {
  const t = useText();
  const program = programOf(useContent(), held.program);
  const format = useFormat();
  const when = useWhen();
  const language = useLanguage();
  const id = useId();
  const standing = standingOf(held, useNow(), schedule.lastBookableDay);
  const isTakeable = standing === 'open' || standing === 'full';
  const isHeld = standing === 'booked' || standing === 'waiting';
  return (
    <Modal labelledBy={id} onClose={onClose} width={30}>
      <Poster $gap={0.35} style={hueOf(program)}>
        {program && <Eyebrow>{[program.name, program.audience].filter(Boolean).join(' · ')}</Eyebrow>}
        <Heading id={id}>{held.name[language]}</Heading>
      </Poster>
      <Body style={hueOf(program)}>
        <ul role="list">
          <li>
            <Clock /> {when(held.startsAt)} – {format.time(held.endsAt)}
          </li>
          {held.coach && (
            <li>
              <UserRound /> {held.hasSubstitute ? t('class.substitute', { name: held.coach.name }) : held.coach.name}
            </li>
          )}
          <li>
            <MapPin /> {held.room[language]}
          </li>
          {isTakeable && (
            <li>
              <UsersRound />{' '}
              {standing === 'full' ? t('seat.queue', { count: held.waiting }) : seatLabel(t, held, standing)}
            </li>
          )}
        </ul>
        {held.description[language] && <p>{held.description[language]}</p>}
        {isTakeable && <TakeSeat held={held} isFull={standing === 'full'} hasWaiver={schedule.hasWaiver} />}
        {isHeld && <HeldSeat held={held} />}
        {!isTakeable && !isHeld && <Notice>{t(`seat.${standing}`)}</Notice>}
      </Body>
    </Modal>
  );
}
