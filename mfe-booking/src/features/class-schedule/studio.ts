import type { Reply, Timetable, TimetableClass } from '@pulso/shared';

export type StudioClass = Schedule['classes'][number];
export type Schedule = Reply<'class_schedule'>;

/** Seven days, as the backend tells them or, until it does, as they were published. */
export type ShownWeek = Schedule | Pick<Timetable, 'classes' | 'closedDays'>;

export const isLive = (week: ShownWeek): week is Schedule => 'lastBookableDay' in week;
export const hasSeats = (held: TimetableClass): held is StudioClass => 'capacity' in held;

export const appointmentKinds = ['personal-training', 'wellness-coaching'] as const;
export type AppointmentKind = (typeof appointmentKinds)[number];

export type Appointment = MyStudio['appointments'][number];
export type StudioNotice = MyStudio['notices'][number];
export type MyStudio = Reply<'my_studio'>;

/** A class, with the place in it of the reader or of one `child` of theirs. */
export type Seat = MyStudio['classes'][number];
/** The same, with what taking it would need and cost. */
export type SeatChoice = Seat & Reply<'my_places_in'>[number];
export type NamedChild = NonNullable<Seat['child']>;

export type ClassParticulars = NonNullable<Extract<StudioNotice, { classId: string }>['was']>;
