import { call, useBackendMutation, useBackendQuery } from '@pulso/shared';
import { keepPreviousData } from '@tanstack/react-query';
import type { SaleRequest } from '../../order/payment';

const MENU_CHECK_MS = 15_000;
const SALE_CHECK_MS = 2000;

export function useMenu(cashierId: string) {
  return useBackendQuery(['cafe', 'menu', cashierId], (backend) => call(backend, 'till_menu'), {
    staleTime: 0,
    refetchInterval: MENU_CHECK_MS,
  });
}

export function useSetSoldOut() {
  return useBackendMutation(
    (backend, change: { drink: string; is_sold_out: boolean }) => call(backend, 'set_sold_out', change),
    { invalidates: [['cafe', 'menu']] },
  );
}

export function useMemberSearch(search: string) {
  return useBackendQuery(['cafe', 'members', search], (backend) => call(backend, 'find_members', { search }), {
    staleTime: 0,
    gcTime: 0,
    placeholderData: keepPreviousData,
  });
}

export function useMember(id: string | undefined) {
  return useBackendQuery(['cafe', 'member', id], (backend) => call(backend, 'till_member', { member: id ?? '' }), {
    staleTime: 0,
    gcTime: 0,
    enabled: id !== undefined,
  });
}

export function useAddMember() {
  return useBackendMutation(
    (backend, asked: { member_id: string; details: Record<string, string | null>; is_someone_else: boolean }) =>
      call(backend, 'till_add_member', asked),
  );
}

/** Asking about a sale calls it off, so a tab waits while another is sending it. */
export async function inTurn<Result>(saleId: string, ask: () => Promise<Result>): Promise<Result> {
  return 'locks' in navigator ? navigator.locks.request(`sale:${saleId}`, ask) : ask();
}

export function useCompleteSale() {
  return useBackendMutation((backend, { id, cart }: { id: string; cart: SaleRequest }) =>
    call(backend, 'complete_sale', { sale_id: id, cart }),
  );
}

/** Keeps asking what became of a sale. The answer is final: its receipt, or null. */
export function useSettlement(saleId = '') {
  return useBackendQuery(
    ['sale-settlement', saleId],
    (backend) => inTurn(saleId, () => call(backend, 'settle_sale', { sale_id: saleId })),
    { enabled: saleId !== '', retry: false, refetchInterval: SALE_CHECK_MS, gcTime: 0 },
  );
}
