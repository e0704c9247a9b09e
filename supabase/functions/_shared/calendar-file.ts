// The one calendar writer: for mail, the feed and the site's "Add to calendar", whose build takes this file alone.
import { createEvents, type EventAttributes } from 'ics';

export interface CalendarEvent {
  id: string;
  title: string;
  details: string;
  startsAt: string;
  endsAt: string;
  standing?: 'TENTATIVE' | 'CANCELLED';
}

type Place = Record<'name' | 'street' | 'city' | 'region' | 'postalCode', string>;

const FIRST_SEQUENCE_AT = Date.UTC(2026, 0, 1);
const LINE_OCTETS = 75;

/** The library folds at 75 characters, and the standard counts octets (RFC 5545, 3.1), of which "ñ" has two. */
function folded(line: string): string {
  const encoder = new TextEncoder();
  let [result, octets] = ['', 0];
  for (const character of line) {
    const { length } = encoder.encode(character);
    if (octets + length > LINE_OCTETS) [result, octets] = [`${result}\r\n `, 1];
    result += character;
    octets += length;
  }
  return result;
}

/** The library escapes every line break but a lone carriage return. */
const asText = (text: string): string => text.replace(/\r\n?/g, '\n');

export const addressOf = ({ street, city, region, postalCode }: Place): string =>
  [street, city, `${region} ${postalCode}`.trim()].filter(Boolean).join(', ');

/** Times are in UTC, so every calendar shows the right moment. The id lets a second import replace the first. */
function attributesOf(
  { id, title, details, startsAt, endsAt, standing }: CalendarEvent,
  business: Place,
): EventAttributes {
  return {
    uid: id,
    // A calendar keeps the copy with the highest number, and the copy saved last is the true one, whatever changed.
    sequence: Math.max(0, Math.floor((Date.now() - FIRST_SEQUENCE_AT) / 1000)),
    status: standing ?? 'CONFIRMED',
    title: asText(title),
    description: asText(details),
    location: asText([business.name, addressOf(business)].filter(Boolean).join(', ')),
    start: Date.parse(startsAt),
    end: Date.parse(endsAt),
    alarms: standing ? [] : [{ action: 'display', description: asText(title), trigger: { hours: 1, before: true } }],
  };
}

function write(events: CalendarEvent[], business: Place, header: { calName?: string }): string {
  const { error, value } = createEvents(
    events.map((event) => attributesOf(event, business)),
    header,
  );
  if (!value) throw error;
  return value.replaceAll('\r\n\t', '').split('\r\n').map(folded).join('\r\n');
}

export const calendarFile = (event: CalendarEvent, business: Place): string => write([event], business, {});

/** Only a feed has a name, since a named file is imported as a calendar of its own. */
export const calendarFeed = (events: CalendarEvent[], business: Place): string =>
  write(events, business, { calName: asText(business.name) });
