import { unwrap, useBackendQuery, useSession, type Language } from '@pulso/shared';
import { keepPreviousData } from '@tanstack/react-query';

type Name = Record<Language, string>;

export interface Purchase {
  id: string;
  number: number;
  madeAt: string;
  discountCents: number;
  rewardCents: number;
  taxCents: number;
  tipCents: number;
  totalCents: number;
  pointsEarned: number;
  pointsSpent: number;
  lines: { position: number; name: Name; options: { name: Name }[]; quantity: number; unitCents: number }[];
  refunds: { id: string; madeAt: string; totalCents: number; pointsTaken: number; pointsReturned: number }[];
}

export interface Loyalty {
  points: number;
  pointsPerDollar: number;
  rewardPoints: number;
  rewardCents: number;
  total: number;
  purchases: Purchase[];
}

export const PURCHASES_PER_PAGE = 5;

export function useLoyalty(page: number) {
  return useBackendQuery(
    ['loyalty', useSession().person?.id, page],
    async (backend) => unwrap(await backend.rpc('my_loyalty', { page })) as unknown as Loyalty,
    { staleTime: 0, placeholderData: keepPreviousData },
  );
}
