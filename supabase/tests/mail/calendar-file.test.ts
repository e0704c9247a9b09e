import { calendarFile } from '../../functions/_shared/calendar-file';

const business = { name: 'Pulso', street: '1 Main St', city: 'Austin', region: 'TX', postalCode: '78701' };

it('writes the class in UTC, and keeps its name as text', () => {
  const lines = calendarFile(
    {
      id: 'one',
      title: 'Salsa; niños, y más\nEND:VEVENT',
      details: 'Lucía',
      startsAt: '2027-03-14T14:00:00+00:00',
      endsAt: '2027-03-14T14:55:00+00:00',
    },
    business,
  ).split(/\r?\n/);
  expect(lines).toEqual(
    expect.arrayContaining([
      'UID:one',
      'DTSTART:20270314T140000Z',
      'DTEND:20270314T145500Z',
      'SUMMARY:Salsa\\; niños\\, y más\\nEND:VEVENT',
    ]),
  );
  expect(lines.filter((line) => line === 'END:VEVENT')).toHaveLength(1);
});

const salsa = { id: 'one', title: 'Salsa', details: '', startsAt: '2027-03-14T14:00Z', endsAt: '2027-03-14T15:00Z' };

it('numbers a later copy higher, even of a class that moved to an earlier time', () => {
  const sequenceOf = (event) => Number(/^SEQUENCE:(\d+)/m.exec(calendarFile(event, business))[1]);
  jest.useFakeTimers({ now: new Date('2027-03-01') });
  const first = sequenceOf(salsa);
  jest.advanceTimersByTime(1000);
  const second = sequenceOf({ ...salsa, startsAt: '2027-03-14T13:00Z' });
  jest.useRealTimers();
  expect(second).toBeGreaterThan(first);
});

it('folds lines at 75 octets, and never inside a character', () => {
  const title = 'ñ💃'.repeat(40);
  const file = calendarFile({ ...salsa, title }, business);
  const lines = file.split('\r\n');
  expect(Math.max(...lines.map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
  expect(lines.filter((line) => !line.isWellFormed())).toEqual([]);
  expect(file.replaceAll('\r\n ', '')).toContain(`SUMMARY:${title}\r\n`);
});
