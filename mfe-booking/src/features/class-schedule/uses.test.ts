import { sampleContent } from '@pulso/shared/testing';
import { scheduleUses } from './uses';

const coaches = ['ana', 'bo'].map((id) => ({ ...sampleContent.coaches[0], id, bio: 'A long story.' }));

it('takes only the coaches who teach in the timetable, without their stories', () => {
  const timetable = { classes: [{ coach: { id: 'bo' } }, { coach: null }] };
  expect(scheduleUses({ ...sampleContent, coaches, timetable }, {}).coaches).toMatchObject([{ id: 'bo', bio: '' }]);
});

it('takes no coach while a provider has the bookings', () => {
  expect(scheduleUses({ ...sampleContent, coaches, timetable: null }, {}).coaches).toEqual([]);
});

it('takes only the passes that price a single class', () => {
  const passes = [{ kind: 'pack' }, { kind: 'drop-in' }];
  expect(scheduleUses({ ...sampleContent, passes }, {}).passes).toEqual([{ kind: 'drop-in' }]);
});
