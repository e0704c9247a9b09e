import { checkPrograms } from './check-programs';

const five = ['hotworx', 'dance-fitness', 'step-class', 'hiit', 'strength-training'].map((slug) => ({ slug }));
const mixed = {
  'mfe-marketing': '1.2',
  'mfe-booking': '1.0',
  'mfe-studio': '1.1',
  'mfe-staff': '1.1',
  'mfe-menu': '1.0',
};

it.each([
  ['added', [...five, { slug: 'yoga' }]],
  ['deleted', five.slice(1)],
])('names the releases that would fail once a program is %s', (_, programs) => {
  expect(() => checkPrograms(mixed, programs)).toThrow(/npm run deploy -- mfe-booking mfe-studio$/);
});

it.each([
  ["the sample's programs in any order", mixed, five],
  ['content from before programs were rows', mixed, undefined],
  ['any programs, when the old releases show no classes', { 'mfe-booking': '1.2', 'mfe-menu': '1.0' }, []],
])('lets through %s', (_, contracts, programs) => {
  expect(() => checkPrograms(contracts, programs)).not.toThrow();
});
