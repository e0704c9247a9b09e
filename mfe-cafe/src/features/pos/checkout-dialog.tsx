import { useFormat } from '@pulso/shared';
import { Form, useFields } from '@pulso/shared/forms';
import { Button, color, Dialog, font, Notice, radius, Stack, Tabs } from '@pulso/shared/ui';
import { useEffect, useEffectEvent } from 'react';
import { styled } from 'styled-components';
import { OpenDrawerForm } from '../../drawer/open-drawer-form';
import { text, useText } from '../../text';
import type { Checkout } from '../../order/cart';
import type { Menu } from '../../order/menu';
import { tenders } from '../../order/payment';
import { TenderFields, TipFields } from './payment-fields';
import type { Quote } from '../../order/quote';
import { SaleTrouble } from './sale-trouble';
import { Lockable } from './till-layout';
import { readPayment, type PaymentEntry } from './payment-entry';
import type { Sale } from './use-sale';

const Due = styled.div`
  display: grid;
  padding: 0.75rem 1rem;
  border-radius: ${radius.small};
  background: ${color.ink};
  color: ${color.mist};
  text-align: center;

  strong {
    color: ${color.ground};
    font: 700 2.75rem / 1.1 ${font.display};
  }
`;

interface Props {
  checkout: Checkout;
  quote: Quote;
  menu: Menu;
  sale: Sale;
  onChange: (change: Partial<Checkout>) => void;
  /** The cashier has told the customer of a total that changed. */
  onAccept: () => void;
  onClose: () => void;
}

export function CheckoutDialog({ checkout, quote, menu, sale, onChange, onAccept, onClose }: Props) {
  const t = useText();
  const format = useFormat();
  const { tender, agreed } = checkout;
  // What is typed here belongs to the order, so it is kept in the cart and not as this tab's draft.
  const fields = useFields(checkout.entry, { keptAs: false });
  // What came from another tab is not written back, since that tab may be a keystroke further on.
  const keep = useEffectEvent((name?: keyof PaymentEntry) => {
    if (name && fields.getValues(name) !== checkout.entry[name]) onChange({ entry: fields.getValues() });
  });
  const { subscribe } = fields;
  useEffect(
    () =>
      subscribe({ formState: { values: true }, callback: ({ name }) => keep(name as keyof PaymentEntry | undefined) }),
    [subscribe],
  );

  const read = (entry: PaymentEntry) => readPayment({ ...checkout, entry });
  const { totalCents, tipCents } = read(fields.watch()).payment;
  const isBusy = sale.status.step === 'sending' || sale.status.step === 'unknown';
  const hasChanged = !isBusy && !quote.refusal && quote.dueCents !== agreed.dueCents;

  // The order holds the outcome. The fields stay as they are, for another try.
  const sending = fields.sendWith(async (entry) => {
    onChange({ entry });
    sale.complete(read(entry).payment);
    return false;
  });

  return (
    <Dialog title={t('checkout.title')} onClose={onClose} width={31}>
      <Due aria-live="polite" aria-atomic>
        <strong>{format.money(totalCents)}</strong>
        {t(tipCents > 0 ? 'checkout.withTip' : 'checkout.withTax', {
          tax: format.money(agreed.taxCents),
          tip: format.money(tipCents),
        })}
      </Due>
      <Lockable disabled={isBusy}>
        <Tabs
          label={t('checkout.tender')}
          options={tenders.map((value) => ({ value, label: t(`tenders.${value}`) }))}
          value={tender}
          onChange={(chosen) => onChange({ tender: chosen })}
        >
          {tender === 'cash' && !menu.isDrawerOpen && !isBusy ? (
            <OpenDrawerForm lastDrawerId={menu.lastDrawerId} />
          ) : (
            <Form
              text={text}
              write={{ isPending: isBusy, error: null }}
              submitLabel={t('checkout.complete')}
              busyLabel={t('checkout.sending')}
              placing="wide"
              focusesSubmit
              isReady={!hasChanged && quote.refusal === undefined}
              {...sending}
            >
              <TipFields fields={fields} read={read} />
              <TenderFields fields={fields} read={read} />
              <SaleTrouble status={sale.status} quote={quote} rules={menu.rules} />
              {hasChanged && (
                <Notice $tone="warning" role="alert">
                  <Stack $gap={0.5} $align="flex-start">
                    {t('checkout.changed', { old: format.money(agreed.dueCents), now: format.money(quote.dueCents) })}
                    <Button $variant="ink" onClick={onAccept}>
                      {t('checkout.accept')}
                    </Button>
                  </Stack>
                </Notice>
              )}
            </Form>
          )}
        </Tabs>
      </Lockable>
    </Dialog>
  );
}
