import { appointmentEvent, classEvent, marked } from '../_shared/calendar-events.ts';
import { calendarFeed, type CalendarEvent } from '../_shared/calendar-file.ts';
import type { Feed } from '../_shared/facts.ts';
import { callAsService, type Handler, type Settings } from '../_shared/project.ts';
import { tokenIn } from '../_shared/token.ts';

const privately = { 'cache-control': 'private, no-store', 'x-robots-tag': 'noindex' };

const refusal = (status: number, message: string): Response =>
  Response.json({ message }, { status, headers: privately });

function eventsOf({ classes, appointments, language }: Feed): CalendarEvent[] {
  return [
    ...classes.map((seat) => {
      const event = classEvent(seat, seat, language);
      return seat.status === 'booked'
        ? event
        : marked(event, seat.status === 'waiting' ? 'waiting' : 'cancelled', language);
    }),
    ...appointments.map((appointment) => {
      const event = appointmentEvent(appointment, language);
      return appointment.status === 'requested' ? marked(event, 'requested', language) : event;
    }),
  ];
}

/** A member's private feed. A calendar cannot sign in, so the token in its address is all that it has. */
export function createHandler(settings: Settings): Handler {
  const service = callAsService(settings);
  return async (request) => {
    const token = tokenIn(request);
    if (!token) return refusal(401, 'Use the whole address that My Account gives');
    if (!['GET', 'HEAD'].includes(request.method)) return refusal(405, 'A feed can only be read');
    const feed = await service<Feed | null>('POST', '/rest/v1/rpc/calendar_feed', { token });
    if (!feed) return refusal(404, 'This address has been replaced, or never was a feed');
    return new Response(calendarFeed(eventsOf(feed), feed.business), {
      headers: { ...privately, 'content-type': 'text/calendar; charset=utf-8' },
    });
  };
}
