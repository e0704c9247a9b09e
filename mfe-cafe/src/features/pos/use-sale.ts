import { BackendError } from '@pulso/shared';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Receipt } from '../../receipts/receipt';
import { inTurn, useCompleteSale, useSettlement } from './api';
import { emptyCart, isStillOpen, type Cart } from '../../order/cart';
import { saleRequest, type Payment } from '../../order/payment';
import type { Quote } from '../../order/quote';
import type { UpdateCart } from './use-saved-cart';

export type SaleStatus =
  | { step: 'ordering' | 'sending' }
  | { step: 'unknown'; /** Why the database will not say. */ refusal?: Error }
  | { step: 'done'; receipt: Receipt }
  | { step: 'failed'; error: BackendError };

export interface Sale {
  status: SaleStatus;
  complete(payment: Payment): void;
}

const lost = { code: 'sale_lost', facts: {} };

function failureOf(error: Error): Cart['failure'] {
  const { code, facts } = error as BackendError;
  return BackendError.isRefusal(error) && code !== 'sale_id_used' ? { code, facts } : lost;
}

/** A failed request proves nothing, since only its reply may have been lost. The database is asked before anything is said. */
export function useSale(cart: Cart, quote: Quote, updateCart: UpdateCart): Sale {
  const queries = useQueryClient();
  const request = useCompleteSale();
  const [sendingId, setSendingId] = useState<string>();
  const [receipt, setReceipt] = useState<Receipt>();
  if (receipt && cart.lines.length > 0) setReceipt(undefined);

  // Every tab follows a sale to its end, even if another hears of it first and empties the cart.
  const [followedId, setFollowedId] = useState<string>();
  if (cart.saleId && cart.saleId !== followedId) setFollowedId(cart.saleId);
  const isOwn = followedId !== undefined && request.variables?.id === followedId;
  // No earlier try can have landed, so there is nothing to ask.
  const isRefusedAtOnce = isOwn && request.failureCount === 1 && BackendError.isRefusal(request.error);
  const settlement = useSettlement(followedId === sendingId || isRefusedAtOnce ? undefined : followedId);
  const outcome = isRefusedAtOnce ? null : settlement.data;

  const updateIfSelling = (id: string, change: (current: Cart) => Cart): void =>
    updateCart((current) => (current.saleId === id ? change(current) : current));

  function conclude(id: string, made: Receipt | null): void {
    updateIfSelling(id, (current) =>
      made ? emptyCart : { ...current, saleId: undefined, failure: current.failure ?? lost },
    );
    setFollowedId(undefined);
    setReceipt(made ?? undefined);
    if (made) scrollTo({ top: 0 });
    void queries.invalidateQueries({ queryKey: ['cafe'] });
  }

  const onSettled = useEffectEvent((made: Receipt | null) => followedId && conclude(followedId, made));
  useEffect(() => {
    if (outcome !== undefined) onSettled(outcome);
  }, [outcome]);

  async function send(id: string, payment: Payment): Promise<void> {
    let isClaimed = false;
    // A second tap, or another tab, may have got there before this screen was drawn again.
    updateCart((current) => {
      isClaimed = isStillOpen(cart, current);
      return isClaimed ? { ...current, saleId: id, failure: undefined } : current;
    });
    if (!isClaimed) return;
    setSendingId(id);
    const sent = request.mutateAsync(
      { id, cart: saleRequest(cart, quote, payment) },
      {
        onSuccess: (made) => conclude(id, made),
        onError(error) {
          updateIfSelling(id, (current) => ({ ...current, failure: failureOf(error) }));
          setSendingId(undefined);
        },
      },
    );
    await Promise.allSettled([sent]);
  }

  // The turn is taken before the cart names the sale, or another tab could ask first.
  function complete(payment: Payment): void {
    const id = crypto.randomUUID();
    void inTurn(id, () => send(id, payment));
  }

  function status(): SaleStatus {
    const hasMissedReply = isOwn && request.failureCount > 0 && !isRefusedAtOnce;
    if (cart.saleId && (hasMissedReply || settlement.errorUpdateCount > 0))
      return {
        step: 'unknown',
        refusal: BackendError.isRefusal(settlement.error) ? (settlement.error as Error) : undefined,
      };
    if (cart.saleId) return { step: 'sending' };
    if (cart.failure) return { step: 'failed', error: new BackendError(cart.failure.code, cart.failure.facts) };
    return receipt ? { step: 'done', receipt } : { step: 'ordering' };
  }

  return { status: status(), complete };
}
