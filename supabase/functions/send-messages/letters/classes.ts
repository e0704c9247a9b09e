import { classEvent, marked } from '../../_shared/calendar-events.ts';
import type { LostPlaceKind, Message, Particulars, SeatKind, StudioClass } from '../../_shared/facts.ts';
import { fill } from '../../_shared/words.ts';
import type { Letter, Part, Row } from '../letter.ts';
import { attached, balanceOf, buttonTo, lead, rows, type Desk, type Writer } from './writer.ts';

type Reader = Pick<Message, 'language' | 'childName'>;

/** Each row that differs from `was` says what it was. */
function classRows(
  held: StudioClass,
  { language, childName }: Reader,
  { words, format }: Desk,
  was: Particulars = held,
): Row[] {
  function stated(read: (particulars: Particulars) => string): [value: string, detail?: string] {
    const [now, before] = [read(held), read(was)];
    return now === before ? [now] : [now, fill(words.was, { before })];
  }
  const { labels } = words;
  return rows(
    [labels.for, childName],
    [labels.day, ...stated(({ startsAt }) => format.weekday(startsAt))],
    [labels.time, ...stated(format.hours)],
    [labels.room, ...stated(({ room }) => room.name[language])],
    [labels.coach, ...stated(({ coach }) => coach?.name ?? (was.coach || held.coach ? words.noCoach : ''))],
  );
}

function seatWords({ kind, facts, childName }: Message<SeatKind>, { words }: Desk) {
  if (kind === 'booked') return facts.isWaiting ? words.waitlisted : childName ? words.childBooked : words.booked;
  return kind === 'class-restored' && facts.isWaiting ? words.waitlistRestored : words[kind];
}

function howToCancel({ facts, hasAccount }: Message<SeatKind>, desk: Desk): Part[] {
  const { words, format } = desk;
  const isInTime = !facts.isWaiting && Date.parse(facts.cancelBy) > Date.now();
  const sentences = [
    facts.isWaiting ? words.seat.waiting : words.seat.cannotCome,
    isInTime && fill(words.seat.cancelBy, { when: format.fullWhen(facts.cancelBy) }),
    !hasAccount && words.seat.tellUs,
  ];
  return [
    { paragraph: sentences.filter(Boolean).join(' ') },
    ...(hasAccount ? [buttonTo('/account', words.buttons.bookings, desk)] : []),
  ];
}

export const seat: Writer<SeatKind> = (message, desk) => {
  const { facts, language, childName } = message;
  const { words, format } = desk;
  const name = facts.name[language];
  const payment = rows(
    [words.labels.pass, facts.pass?.name[language], facts.pass ? balanceOf(facts.pass, desk) : undefined],
    [words.labels.payment, facts.isOwed && words.seat.owed],
  );
  return {
    ...lead(seatWords(message, desk), { name, when: format.when(facts.startsAt), child: childName ?? '' }),
    parts: [
      { card: name, rows: [...classRows(facts, message, desk, facts.was), ...payment] },
      ...howToCancel(message, desk),
    ],
    calendar: facts.isWaiting ? undefined : attached(classEvent(facts, message, language), desk),
  };
};

/** A place on a waitlist was never mailed as an event. */
function eventTakenBack(message: Message<'class-cancelled' | LostPlaceKind>, desk: Desk): Letter['calendar'] {
  const { facts, language } = message;
  if (facts.isWaiting) return undefined;
  return attached(marked(classEvent(facts, message, language), 'cancelled', language), desk);
}

export const classCancelled: Writer<'class-cancelled'> = (message, desk) => {
  const { facts, language } = message;
  const { words, format } = desk;
  const name = facts.name[language];
  const said = words['class-cancelled'];
  return {
    ...lead(
      { ...said, opening: facts.isWaiting ? said.openingIfWaiting : said.opening },
      { name, when: format.when(facts.startsAt) },
    ),
    parts: [
      facts.reason && { quote: facts.reason[language], by: said.reason },
      { card: name, rows: classRows(facts, message, desk), isOff: true },
      facts.returnsCredit && { paragraph: words.seat.creditBack },
      buttonTo('/class-schedule', words.buttons.schedule, desk),
    ],
    calendar: eventTakenBack(message, desk),
  };
};

export const lostPlace: Writer<LostPlaceKind> = (message, desk) => {
  const { kind, facts, language } = message;
  const { words, format } = desk;
  const name = facts.name[language];
  const sentences = [
    facts.isLate && words.seat.late,
    facts.hadCredit && (facts.isLate ? words.seat.creditSpent : words.seat.creditBack),
    kind !== 'booking-cancelled' && words.seat.ifMistaken,
  ].filter(Boolean);
  return {
    ...lead(facts.isWaiting ? words.waitlistRemoved : words[kind], { name, when: format.when(facts.startsAt) }),
    parts: [
      { card: name, rows: classRows(facts, message, desk), isOff: true },
      sentences.length > 0 && { paragraph: sentences.join(' ') },
      buttonTo('/class-schedule', words.buttons.schedule, desk),
    ],
    calendar: eventTakenBack(message, desk),
  };
};

export const classMessage: Writer<'class-message'> = ({ facts, language }, { words, format, business }) => {
  const said = words['class-message'];
  return {
    ...lead(
      { ...said, opening: facts.isCancelled ? said.openingIfCancelled : said.opening },
      { name: facts.name[language], when: format.when(facts.startsAt) },
    ),
    parts: [{ quote: facts.body[language], by: business.name }],
  };
};
