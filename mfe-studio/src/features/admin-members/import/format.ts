import { parsePhone } from '@pulso/shared/format/phone';
import type { ColumnKind, SheetFormat, SheetTable } from '@pulso/shared/sheets';

const listed = (words: string): string[] => words.split(/,\s+/).filter(Boolean);
const named = (words: string, spare = ''): ColumnKind => ({ headings: listed(words), spareHeadings: listed(spare) });

/** Each word, and each with its owner before it in English or after it in Spanish. */
const ownedBy = (english: string, spanish: string) => (words: string) =>
  listed(words).flatMap((word) => [
    ...listed(english).flatMap((owner) => [`${owner} ${word}`, `${owner}'s ${word}`]),
    ...listed(spanish).flatMap((owner) => ['', 'de', 'del', 'de la'].map((link) => `${word} ${link} ${owner}`)),
  ]);

const MEMBERS = ['client, customer, member, student', 'cliente, miembro, socio, socia, alumno, alumna'] as const;
const GUARDIANS = [
  'guardian, parent, parent/guardian, parent or guardian, responsible party',
  'tutor, tutora, padre, madre, padre o tutor, padre/madre, padre/tutor, madre o padre, responsable, acudiente',
] as const;

const ofGuardian = ownedBy(...GUARDIANS);
const ofMember = (words: string, spare = ''): ColumnKind => ({
  headings: [...listed(words), ...ownedBy(...MEMBERS)(words)],
  spareHeadings: listed(spare),
});

const mostly = (isSo: (cell: string) => unknown) => (cells: string[]) => cells.filter(isSo).length > cells.length * 0.7;

const EMAIL = 'email, email address, mail, correo, correo electronico, direccion de correo electronico';
const MOBILE =
  'mobile, mobile phone, mobile number, cell, cell phone, celular, cel, movil, telefono celular, telefono movil';
const PHONE = 'phone, phone number, phone no, telephone, tel, telefono, numero de telefono';

const columns = {
  name: {
    ...ofMember(
      'name, full name, first and last name, last first, nombre, nombre completo, nombre y apellido, nombre y apellidos',
      MEMBERS.join(', '),
    ),
    looksLike: mostly((cell) => /^[\p{L}.'’-]+(,? [\p{L}.'’-]+)+$/u.test(cell)),
  },
  firstName: ofMember('first name, first, given name, nombres, primer nombre, nombre de pila'),
  lastName: ofMember('last name, last, surname, family name, apellido, apellidos, primer apellido, apellido paterno'),
  secondLastName: named('second last name, segundo apellido, apellido materno'),
  email: { ...ofMember(EMAIL, 'primary email, email 1'), looksLike: mostly((cell) => /\S@\S/.test(cell)) },
  mobile: ofMember(MOBILE, 'whatsapp'),
  phone: {
    ...ofMember(
      PHONE,
      'primary phone, phone 1, contact number, home phone, work phone, telefono de casa, telefono fijo',
    ),
    looksLike: mostly(parsePhone),
  },
  birthday: ofMember(
    'birthday, birth date, date of birth, dob, born, cumpleanos, nacimiento, fecha de nacimiento, fecha nac',
  ),
  language: named('language, preferred language, locale, idioma, idioma preferido, lengua'),
  guardian: { headings: [...listed(GUARDIANS.join(', ')), ...ofGuardian('name, full name, nombre')] },
  guardianEmail: { headings: ofGuardian(EMAIL) },
  guardianPhone: { headings: ofGuardian(`${MOBILE}, ${PHONE}`) },
  pass: named(
    `pass, pass name, pack, package, package name, class pack, pricing option, membership name, plan name, pase,
    nombre del pase, paquete, bono`,
    'membership, membership type, plan, subscription, series, membresia, tipo de membresia, suscripcion',
  ),
  credits: named(
    `remaining, credits left, credits remaining, remaining credits, credit balance, classes left, classes remaining,
    remaining classes, visits left, visits remaining, remaining visits, sessions left, sessions remaining,
    remaining sessions, punches left, restantes, creditos restantes, creditos disponibles, clases restantes,
    clases disponibles, sesiones restantes, visitas restantes, saldo de clases`,
    // Beside one of the above, these are what was bought.
    'credits, class credits, classes, sessions, creditos, clases, sesiones',
  ),
  expiry: named(
    `expiry, expiry date, expires, expires on, expires at, expiration, expiration date, exp date, credits expire,
    credit expiry, credits expiry, pass expiry, pass expires, valid until, valid through, good through, vence, vence el,
    vencimiento, fecha de vencimiento, caduca, caducidad, fecha de caducidad, expira, fecha de expiracion, valido hasta`,
    'end date, ends, ends on, exp, vigencia, fecha de fin, termina',
  ),
  notes: ofMember('notes, note, staff notes, comments, comment, memo, notas, nota, comentarios, observaciones'),
} satisfies Record<string, ColumnKind>;

export type Column = keyof typeof columns;
export type MemberTable = SheetTable<Column>;

export const memberFormat: SheetFormat<Column> = {
  columns,
  identifiedBy: ['name', 'firstName', 'lastName'],
  mostRows: 50_000,
  mostMegabytes: 15,
};
