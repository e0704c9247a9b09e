import { endOf, nextClassDay, publishedBetween } from './timetable';

it.each([
  ['2027-01-05', 'America/Chicago', '2027-01-06T06:00Z'],
  ['2027-03-13', 'America/Chicago', '2027-03-14T06:00Z'],
  ['2027-03-14', 'America/Chicago', '2027-03-15T05:00Z'],
  ['2027-11-07', 'America/Chicago', '2027-11-08T06:00Z'],
  ['2027-10-02', 'Australia/Sydney', '2027-10-02T14:00Z'],
  ['2027-01-05', 'Asia/Kolkata', '2027-01-05T18:30Z'],
])('ends %s in %s at %s', (day, timeZone, end) => {
  expect(endOf(day, timeZone)).toBe(Date.parse(end));
});

const on = (day, more) => ({ day, startsAt: `${day}T15:00Z`, ...more });

it('finds the next class past those that have started or are canceled', () => {
  const classes = [on('2027-01-05'), on('2027-01-06', { isCancelled: true }), on('2027-01-07')];
  expect(nextClassDay(classes, Date.parse('2027-01-05T14:59Z'))).toBe('2027-01-05');
  expect(nextClassDay(classes, Date.parse('2027-01-05T15:00Z'))).toBe('2027-01-07');
});

it('gives only days that the copy holds in full', () => {
  const timetable = {
    from: '2027-01-05',
    to: '2027-01-18',
    classes: [on('2027-01-05'), on('2027-01-18')],
    closedDays: [],
  };
  expect(publishedBetween(timetable, '2027-01-12', '2027-01-18').classes).toEqual([on('2027-01-18')]);
  expect(publishedBetween(timetable, '2027-01-13', '2027-01-19')).toBeUndefined();
  expect(publishedBetween(undefined, '2027-01-05', '2027-01-11')).toBeUndefined();
});
