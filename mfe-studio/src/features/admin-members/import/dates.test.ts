import { addDays, daysBetween, isDay } from '@pulso/shared/format/calendar';
import fc from 'fast-check';
import { habitOf, inOrder, readingsOf } from './dates';

const seeded = { seed: 7, numRuns: 300 };
const TODAY = '2027-01-15';
const daysFrom = (first, last) =>
  fc.integer({ min: 0, max: daysBetween(first, last) }).map((count) => addDays(first, count));
const orders = fc.constantFrom('monthFirst', 'dayFirst');
const times = fc.constantFrom('', ' 0:00', ' 11:59:59 PM', ', 9:30 a. m.');

const styles = fc.record({
  order: orders,
  mark: fc.constantFrom('/', '-', '.', ' / '),
  isPadded: fc.boolean(),
  isShort: fc.boolean(),
});

function inFigures(day, { order, mark, isPadded, isShort }) {
  const [year, ...rest] = day.split('-');
  const figures = rest.map((part) => (isPadded ? part : String(Number(part))));
  return [...(order === 'dayFirst' ? figures.reverse() : figures), isShort ? year.slice(2) : year].join(mark);
}

it('reads any expiry and any birthday in figures, given the order', () => {
  fc.assert(
    fc.property(
      daysFrom('2000-01-01', '2099-12-31'),
      daysFrom('1927-01-16', TODAY),
      styles,
      times,
      (expiry, birthday, style, time) => {
        expect(inOrder(readingsOf(inFigures(expiry, style) + time), style.order)).toBe(expiry);
        expect(inOrder(readingsOf(inFigures(birthday, style) + time, TODAY), style.order)).toBe(birthday);
      },
    ),
    seeded,
  );
});

it("reads a date in words, in ISO's form or as Excel's number the same in either order", () => {
  const formats = ['en-US', 'en-GB', 'es-US', 'es-MX', 'es-ES'].flatMap((locale) =>
    [
      { dateStyle: 'medium' },
      { dateStyle: 'full' },
      { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' },
    ].map((options) => new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' })),
  );
  fc.assert(
    fc.property(daysFrom('1930-01-01', '2099-12-31'), (day) => {
      const inWords = formats.map((format) => format.format(new Date(day)));
      const cells = [
        ...inWords,
        day,
        `${day}T23:30:00Z`,
        day.replaceAll('-', ''),
        String(daysBetween('1899-12-30', day)),
      ];
      expect(cells.filter((cell) => readingsOf(cell).monthFirst !== day || readingsOf(cell).dayFirst !== day)).toEqual(
        [],
      );
    }),
    seeded,
  );
});

it("either tells a column's order or asks, and never misreads in silence", () => {
  fc.assert(
    fc.property(fc.array(daysFrom('2020-01-01', '2030-12-31'), { maxLength: 4 }), styles, (days, style) => {
      const cells = days.map((day) => inFigures(day, style));
      const { order = 'monthFirst', doubt } = habitOf(cells);
      const isSwappable = (day) => day.slice(8) <= '12';
      expect(Boolean(doubt)).toBe(days.every(isSwappable) && days.some((day) => day.slice(8) !== day.slice(5, 7)));
      expect(doubt ? days : cells.map((cell) => inOrder(readingsOf(cell), order))).toEqual(days);
    }),
    seeded,
  );
});

it('gives a real day or none, whatever is typed', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.stringMatching(/^[\d/ .-]{4,11}$/)), (cell) => {
      expect(Object.values(readingsOf(cell)).filter((day) => day && !isDay(day))).toEqual([]);
    }),
    seeded,
  );
});

it.each(['2/30/2027', '13/13/2027', '3/4', 'March 2027', '3/4/202', 'soon', '30'])('takes %s for no date', (cell) => {
  expect(inOrder(readingsOf(cell), 'monthFirst')).toBeUndefined();
});

it.each(['4-Mar-27', 'Mar 4th, 27', '4 de marzo del 2027', '46450.5'])('reads %s', (cell) => {
  expect(inOrder(readingsOf(cell), 'monthFirst')).toBe('2027-03-04');
});

it('asks about a column that is written both ways', () => {
  expect(habitOf(['25/3/2027', '26/3/2027', '3/25/2027', '3/4/2027'])).toEqual({
    order: 'dayFirst',
    doubt: '3/4/2027',
  });
});
