import { draftOf, readableValues, readDraft } from '../../../editing/draft';
import { fieldsIn } from '../../../editing/fields';
import { pageSubject, withWording } from './page-subject';

const claim = { name: 'site:claim', original: { en: 'Up to 600 in a class, they say', es: 'Hasta 600' } };
const terms = {
  name: 'site:terms',
  label: { en: 'Waiver', es: 'Exención' },
  original: { en: 'I release {{business}} of {{city}}', es: 'Libero a {{business}} de {{city}}' },
  longest: 50,
};
const seats = {
  name: 'site:seats',
  label: { en: 'Seats', es: 'Lugares' },
  original: { en: 'Opens {{count}} days ahead', es: 'Abre {{count}} días antes' },
  isOptional: true,
};
const page = {
  path: '/dance',
  messages: [claim, terms, seats],
  sections: [{ title: { en: 'Booking', es: 'Reservas' }, names: [terms.name, seats.name] }],
};
const business = { name: 'Reno Fit (+)', city: 'Reno', street: '1 Main' };
const subject = pageSubject({ t: (key) => key, language: 'en', business }, page);
const fields = fieldsIn(subject.groups);
const reworded = { message: claim.name, version: 3, text_en: 'Up to 450', text_es: 'Hasta 450' };

function type(items, typed) {
  const draft = { ...draftOf(fields, subject.valuesIn(items)), ...typed };
  const { changes, faults } = readDraft(fields, draft, subject.valuesIn(items));
  const warned = fields.filter((field) => field.warn(draft)).map(({ name }) => name);
  return { draft, edits: subject.editsOf(items, changes), faults, warned };
}

it('groups fields by section, and calls one that has no name by its first words', () => {
  expect(subject.groups.map(({ title, rows }) => [title, rows.map(([{ label }]) => label)])).toEqual([
    [undefined, ['“Up to 600 in a…”']],
    ['Booking', ['Waiver', 'Seats']],
  ]);
});

it('saves only the messages that changed, and warns of the language that was left behind', () => {
  const { edits, warned } = type([], { 'site:claim_en': 'Up to 450' });
  const values = { text_en: 'Up to 450', text_es: 'Hasta 600', is_left_out: false };
  expect(edits).toEqual([{ key: claim.name, version: null, values }]);
  expect(warned).toEqual(['site:claim_es']);
});

it.each([
  ['cleared', ' ', ''],
  ['typed again', claim.original.en, claim.original.es],
])('goes back to the original when it is %s', (_how, en, es) => {
  const values = { text_en: '', text_es: '', is_left_out: false };
  expect(type([reworded], { 'site:claim_en': en, 'site:claim_es': es }).edits).toEqual([
    { key: claim.name, version: 3, values },
  ]);
  expect(subject.valuesIn([{ ...reworded, ...values }])).toEqual(subject.valuesIn([]));
});

it('leaves out optional words that are cleared, in the preview too, and brings them back', () => {
  const { edits, draft } = type([], { 'site:seats_en': '', 'site:seats_es': '' });
  const row = { message: seats.name, version: 1, ...edits[0].values };
  expect(row.is_left_out).toBe(true);
  expect(withWording({ wording: {}, leftOut: [] }, page, 'es', readableValues(fields, draft)).leftOut).toEqual([
    seats.name,
  ]);
  expect(type([row], {}).draft['site:seats_en']).toBe('');
  const originals = Object.fromEntries(fields.map(({ name, original }) => [name, original]));
  expect(type([row], originals).edits[0].values).toEqual({ text_en: '', text_es: '', is_left_out: false });
});

it('shows no codes', () => {
  expect(type([], {}).draft).toMatchObject({
    'site:terms_en': 'I release Reno Fit (+) of Reno',
    'site:seats_es': 'Abre [número] días antes',
  });
});

it.each([
  ['terms', 'Reno Fit (+), Reno, not Renoir', '{{business}}, {{city}}, not Renoir'],
  ['terms', 'I thank [you]', 'I thank [you]'],
  ['seats', '[number] days!', '{{count}} days!'],
])('stores in %s the words %j as %j, which follows a rename', (key, typed, stored) => {
  expect(type([], { [`site:${key}_en`]: typed }).edits[0].values.text_en).toBe(stored);
});

it.each([
  ['terms', 'I thank {{owner}}', 'unknownPlaceholder'],
  ['terms', 'x'.repeat(51), 'tooLong'],
  ['seats', '[numbr] days', 'unknownPlaceholder'],
  ['seats', '[number days', 'unknownPlaceholder'],
])('finds in %s that %j is %s', (key, text, code) => {
  expect(type([], { [`site:${key}_en`]: text }).faults[`site:${key}_en`].code).toBe(code);
});
