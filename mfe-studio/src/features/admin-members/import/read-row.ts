import type { Language } from '@pulso/shared';
import type { Day } from '@pulso/shared/format/calendar';
import type { SheetRow } from '@pulso/shared/sheets';
import {
  fullName,
  nameKey,
  namesNobody,
  readCredits,
  readEmail,
  readLanguage,
  readPhone,
  saysNever,
  saysUnlimited,
  splitName,
  tidied,
  withoutRemark,
  type Name,
} from './cells';
import { inOrder, readingsOf, type DateOrder } from './dates';
import type { Column, MemberTable } from './format';
import type messages from './locales/en.json';

const LONGEST_NAME = 100;
const LONGEST_PASS_NAME = 80;
const LONGEST_NOTE = 2000;

export type DateColumn = 'birthday' | 'expiry';

export interface Fault {
  row: number;
  code: keyof (typeof messages)['faults'];
  column?: Column;
  typed?: string;
  /** The member can do without the cell, which is then kept as a note. */
  isMinor?: boolean;
}

export interface Details extends Name {
  email?: string;
  phone?: string;
  birthday?: Day;
  language?: Language;
}

export interface FilePass {
  name: string;
  /** Null for any number of classes. */
  credits: number | null;
  endsOn: Day | null;
  /** It has not ended and its credits are blank, as those of a membership are. */
  isGuessed?: boolean;
}

/** What one row says. */
export interface Entry extends Details {
  row: number;
  /** Its name is blank if the row gives only a way to reach them. */
  guardian?: Details;
  pass?: FilePass;
  /** The name of a pass that the row gives no credits for. */
  emptyPass?: string;
  notes: string[];
  /** Nothing but a name, which might also head a section. */
  isLone?: boolean;
  faults: Fault[];
}

export interface Reading {
  headings: MemberTable['headings'];
  orders: Record<DateColumn, DateOrder>;
  today: Day;
}

export const isUnder = (years: number, birthday: Day | undefined, today: Day): boolean =>
  birthday !== undefined && `${Number(birthday.slice(0, 4)) + years}${birthday.slice(4)}` > today;

/** Reads a row's cells, and gathers what is wrong with them. */
function cellReader({ number: row, cells }: SheetRow<Column>, { headings }: Reading) {
  const faults: Fault[] = [];
  const notes: string[] = [];
  const text = (column: Column): string => tidied(cells[column]);
  const refuse = (code: Fault['code'], column?: Column, isMinor?: boolean): void =>
    void faults.push({ row, code, column, typed: column && text(column), isMinor });
  const keepAsNote = (column: Column): void =>
    void notes.push([headings[column], text(column)].filter(Boolean).join(': ').slice(0, LONGEST_NOTE));

  function optional<Value>(column: Column, code: Fault['code'], read: (cell: string) => Value | undefined) {
    if (!text(column)) return undefined;
    const value = read(text(column));
    if (value === undefined) {
      refuse(code, column, true);
      keepAsNote(column);
    }
    return value;
  }
  return { faults, notes, text, refuse, keepAsNote, optional };
}

type Cells = ReturnType<typeof cellReader>;

function nameIn({ text }: Cells): Name {
  const [whole, firstName] = [text('name'), text('firstName')];
  const lastName = `${text('lastName')} ${text('secondLastName')}`.trim();
  if (!lastName) return splitName(whole || firstName);
  // "Nombre" beside "Apellido" is a first name, but "Name" beside "Last name" may be all of it.
  const given = fullName(splitName(whole));
  return {
    firstName: firstName || (given.endsWith(` ${lastName}`) ? given.slice(0, -lastName.length - 1) : given),
    lastName,
  };
}

function phoneIn({ optional, keepAsNote }: Cells): string | undefined {
  const [mobile, phone] = [optional('mobile', 'phone', readPhone), optional('phone', 'phone', readPhone)];
  if (mobile && phone && mobile !== phone) keepAsNote('phone');
  return mobile ?? phone;
}

function guardianIn({ text, optional }: Cells): Details | undefined {
  const typed = withoutRemark(text('guardian'));
  const isName = !/[@\d]/.test(typed);
  const contact = isName ? undefined : optional('guardian', 'guardian', (cell) => readEmail(cell) ?? readPhone(cell));
  const guardian = {
    ...splitName(isName && !namesNobody(typed) ? typed : ''),
    email: optional('guardianEmail', 'email', readEmail) ?? (contact?.includes('@') ? contact : undefined),
    phone: optional('guardianPhone', 'phone', readPhone) ?? (contact?.includes('@') ? undefined : contact),
  };
  return nameKey(guardian) || guardian.email || guardian.phone ? guardian : undefined;
}

function passIn({ text, refuse }: Cells, { orders, today }: Reading): Pick<Entry, 'pass' | 'emptyPass'> {
  const name = text('pass');
  const ends = text('expiry') !== '' && !saysNever(text('expiry'));
  const endsOn = (ends && inOrder(readingsOf(text('expiry')), orders.expiry)) || null;
  const isGuessed = !text('credits') && !saysUnlimited(name);
  if (isGuessed && !(name && endsOn && endsOn >= today)) return { emptyPass: name || undefined };
  const credits = text('credits') ? readCredits(text('credits')) : Infinity;
  if (credits === 0) return { emptyPass: name || undefined };
  if (ends && !(endsOn && endsOn >= '2000')) refuse('date', 'expiry');
  if (!ends && credits === Infinity) refuse('endless', 'expiry');
  if (name.length > LONGEST_PASS_NAME) refuse('longPass', 'pass');
  if (credits === undefined) {
    refuse('credits', 'credits');
    return {};
  }
  return { pass: { name, credits: credits === Infinity ? null : credits, endsOn, ...(isGuessed && { isGuessed }) } };
}

export function readRow(row: SheetRow<Column>, reading: Reading): Entry {
  const { orders, today } = reading;
  const cells = cellReader(row, reading);
  const { faults, notes, text, refuse, optional } = cells;
  const name = nameIn(cells);
  const details: Details = {
    ...name,
    email: optional('email', 'email', readEmail),
    phone: phoneIn(cells),
    birthday: optional('birthday', 'birthday', (cell) => {
      const day = inOrder(readingsOf(cell, today), orders.birthday);
      return day && day >= '1900' && day <= today ? day : undefined;
    }),
    language: optional('language', 'language', readLanguage),
  };
  const guardian = guardianIn(cells);
  // Some systems name an adult as their own responsible party.
  const isOwnGuardian = guardian && nameKey(guardian) === nameKey(name) && !isUnder(18, details.birthday, today);
  const pass = passIn(cells, reading);

  if (row.isMisaligned) refuse('misaligned');
  if (!/\p{L}/u.test(fullName(name))) refuse('noName');
  const names = [name, guardian].flatMap((each) => (each ? [each.firstName, each.lastName] : []));
  if (names.some(({ length }) => length > LONGEST_NAME)) refuse('longName');
  if (/\ufffd|Ã[\u00a0-\u00bf‘“‰]/.test(names.join())) refuse('garbled');
  const note = text('notes') && (row.cells.notes ?? '').replace(/(?!\n)\p{Cc}/gu, ' ').trim();
  if (note.length > LONGEST_NOTE) refuse('longNote', 'notes');
  if (note) notes.unshift(note);

  return {
    row: row.number,
    ...details,
    ...pass,
    guardian: isOwnGuardian ? undefined : guardian,
    notes,
    isLone: row.shape === 'lone',
    faults,
  };
}
