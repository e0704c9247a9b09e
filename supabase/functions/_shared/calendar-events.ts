import type { CalendarEvent } from './calendar-file.ts';
import type { Appointment, Holder, Language, StudioClass } from './facts.ts';
import { fill, wordsIn } from './words.ts';

// These have the ids that the site's "Add to calendar" gives, so that each copy replaces the others.

export function classEvent(held: StudioClass, { memberId, childName }: Holder, language: Language): CalendarEvent {
  const { classId, name, coach, room, startsAt, endsAt } = held;
  return {
    id: childName ? `${classId}-${memberId}` : classId,
    title: childName ? `${name[language]} (${childName})` : name[language],
    details: [coach?.name, room.name[language]].filter(Boolean).join(' · '),
    startsAt,
    endsAt,
  };
}

export const appointmentEvent = (
  { id, kind, coachName, startsAt, endsAt }: Appointment,
  language: Language,
): CalendarEvent => ({
  id,
  title: wordsIn(language).appointmentKinds[kind],
  details: coachName,
  startsAt,
  endsAt,
});

/** Some calendars show no status, so the title says it too. */
export const marked = (
  event: CalendarEvent,
  mark: 'cancelled' | 'waiting' | 'requested',
  language: Language,
): CalendarEvent => ({
  ...event,
  title: fill(wordsIn(language).calendar[mark], { title: event.title }),
  standing: mark === 'cancelled' ? 'CANCELLED' : 'TENTATIVE',
});
