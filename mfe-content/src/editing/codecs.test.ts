import fc from 'fast-check';
import { email, link, origin, phone } from './contact-codecs';
import { dollars, line, percent, whole } from './codecs';
import { Fault, orFault } from './fault';
import { freeSlug } from './slug';
import { readSpan } from './span';

const runs = { seed: 8, numRuns: 200 };

it.each([
  [percent(30), '8,875 %', 88_750],
  [percent(30), '0', 0],
  [percent(30), '82.5', 'outOfRange'],
  [percent(30), '%', 'notPercent'],
  [dollars(), '$7.95', 795],
  [dollars(), '-1', 'notMoney'],
  [dollars(1), '0', 'outOfRange'],
  [whole(0, 99_999), '15,000', 15_000],
  [whole(0, 99_999), '15.000', 'notWhole'],
  [whole(0, 99_999), '2.5', 'notWhole'],
  [line(5), ' a\0\n b\ud800 ', 'a b'],
  [line(2), '🎉🎉', '🎉🎉'],
  [line(2), 'abc', 'tooLong'],
  [phone, '512.555.0142', '+15125550142'],
  [email, ' Hola@Example.COM ', 'hola@example.com'],
  [email, 'hola@example', 'notEmail'],
  [link, 'order.example.com/café', 'https://order.example.com/caf%C3%A9'],
  [link, 'javascript:alert(1)', 'notLink'],
  [link, 'http://example.com', 'notLink'],
  [origin, 'https://Studio.example.com/class-schedule/r/1964', 'https://studio.example.com'],
  [{ read: readSpan }, '06:00/06:00', 'sameTimes'],
  [{ read: readSpan }, '06:00/', 'needsBothTimes'],
])('reads what people type (%#)', (codec, text, meaning) => {
  const read = orFault(() => codec.read(text));
  expect(read instanceof Fault ? read.code : read).toBe(meaning);
});

it.each([
  ['tax rate', percent(30), 300_000],
  ['price', dollars(), 100_000],
])('reads back any %s exactly as it wrote it', (_, codec, most) => {
  fc.assert(
    fc.property(fc.nat(most), (value) => void expect(codec.read(codec.write(value))).toBe(value)),
    runs,
  );
});

it('makes an unused address that the database takes from any name', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'grapheme' }), fc.string({ minLength: 100, maxLength: 200 })), (name) => {
      const first = freeSlug(name, []);
      const second = freeSlug(name, [first]);
      expect(second).not.toBe(first);
      for (const slug of [first, second]) expect(slug).toMatch(/^(?=.{1,80}$)[a-z0-9]+(-[a-z0-9]+)*$/);
    }),
    runs,
  );
});
