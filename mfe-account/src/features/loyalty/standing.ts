import type { Loyalty, Purchase } from './api';

/** A balance is below zero after a refund of points that were already spent. */
export function standing({ points, rewardPoints }: Pick<Loyalty, 'points' | 'rewardPoints'>) {
  const rewards = Math.max(0, Math.floor(points / rewardPoints));
  const towardNext = points - rewards * rewardPoints;
  return { rewards, progress: Math.max(0, towardNext), missing: rewardPoints - towardNext };
}

export const pointsChange = ({ pointsEarned, pointsSpent, refunds }: Purchase): number =>
  refunds.reduce((change, refund) => change + refund.pointsReturned - refund.pointsTaken, pointsEarned - pointsSpent);
