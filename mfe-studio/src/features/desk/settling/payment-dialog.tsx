import { useLanguage } from '@pulso/shared';
import { Button, Dialog, DialogActions, EmptyState, Notice, QueryState } from '@pulso/shared/ui';
import { useState } from 'react';
import { useCheckout, useTakePayment } from '../api';
import type { Attendee, Checkout, Sale } from '../desk';
import { deskText, useText } from '../text';
import { PaymentDone } from './payment-done';
import { PaymentForm } from './payment-form';

export function PaymentDialog({
  classId,
  person,
  onClose,
}: {
  classId: string;
  person: Attendee;
  onClose: () => void;
}) {
  const t = useText();
  const language = useLanguage();
  const seat = { class_id: classId, member_id: person.id };
  const query = useCheckout(seat);
  const [sale, setSale] = useState<Sale>();
  const payment = useTakePayment(setSale);

  function stage(checkout: Checkout) {
    if (sale) return <PaymentDone sale={sale} hasEmail={checkout.hasEmail} onClose={onClose} />;
    if (person.pass && !payment.isPending)
      return (
        <>
          <Notice $tone="warning" role="alert">
            {t('pay.paidMeanwhile', { pass: person.pass.name[language] })}
          </Notice>
          <DialogActions>
            <Button onClick={onClose}>{t('pay.done')}</Button>
          </DialogActions>
        </>
      );
    if (checkout.offers.length === 0) return <EmptyState title={t('pay.noOffers')} hint={t('pay.noOffersHint')} />;
    return <PaymentForm seat={seat} checkout={checkout} payment={payment} onCancel={onClose} />;
  }

  return (
    <Dialog title={t('pay.title', { name: person.name })} width={38} closesOnOutsideClick={!sale} onClose={onClose}>
      <QueryState query={query} text={deskText}>
        {stage}
      </QueryState>
    </Dialog>
  );
}
