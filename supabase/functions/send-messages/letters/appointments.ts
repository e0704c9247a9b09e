import { appointmentEvent, marked } from '../../_shared/calendar-events.ts';
import type { AppointmentKind } from '../../_shared/facts.ts';
import { attached, buttonTo, lead, rows, type Writer } from './writer.ts';

export const appointment: Writer<AppointmentKind> = ({ kind, facts, language }, desk) => {
  const { words, format } = desk;
  const { status, coachName, reply, startsAt } = facts;
  const isOff = status === 'declined' || status === 'cancelled';
  const event = appointmentEvent(facts, language);
  const details = rows(
    [words.labels.day, format.weekday(startsAt)],
    [words.labels.time, format.hours(facts)],
    [words.labels.coach, coachName],
  );
  // Only one that was confirmed has been in a calendar.
  const isInCalendar = status === 'accepted' || (isOff && facts.wasConfirmed);
  return {
    ...lead(status === 'requested' ? words.requestRestored : words[kind], {
      coach: coachName,
      when: format.when(startsAt),
    }),
    parts: [
      reply !== '' && { quote: reply, by: words.labels.note },
      { card: event.title, rows: details, isOff },
      buttonTo('/account', words.buttons.bookings, desk),
    ],
    calendar: isInCalendar ? attached(isOff ? marked(event, 'cancelled', language) : event, desk) : undefined,
  };
};
