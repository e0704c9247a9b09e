import { standing } from './standing';

it.each([
  [0, { rewards: 0, progress: 0, missing: 100 }],
  [100, { rewards: 1, progress: 0, missing: 100 }],
  [235, { rewards: 2, progress: 35, missing: 65 }],
  [-95, { rewards: 0, progress: 0, missing: 195 }],
])('places a balance of %i on the way to the next reward', (points, expected) => {
  expect(standing({ points, rewardPoints: 100 })).toEqual(expected);
});
