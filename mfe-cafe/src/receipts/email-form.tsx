import { useLanguage } from '@pulso/shared';
import { isEmail } from '@pulso/shared/format/email';
import { Form, useFields } from '@pulso/shared/forms';
import { Choices, TextField } from '@pulso/shared/ui';
import { wordsFor } from '../controls/words-for';
import { useText } from '../text';
import { useEmailReceipt } from './api';
import type { Receipt } from './receipt';

interface Props {
  receipt: Receipt;
  /** With the member's name, or the address. */
  onSent: (to: string) => void;
  onCancel: () => void;
}

export function EmailForm({ receipt, onSent, onCancel }: Props) {
  const t = useText();
  const language = useLanguage();
  const email = useEmailReceipt();
  const member = receipt.memberHasEmail ? receipt.member : null;
  const fields = useFields({ to: member ? 'member' : 'other', address: '' }, { keptAs: `email-receipt:${receipt.id}` });
  const to = fields.bind('to');
  const addressee = to.value === 'member' ? member : null;

  const sending = fields.sendWith(async ({ address }) => {
    // A member reads it in their own language, and anyone else in the one that they are being served in.
    const typed = addressee ? {} : { address: address.trim(), language };
    await email.mutateAsync({ request_id: fields.id, sale_id: receipt.id, ...typed });
    onSent(addressee ?? address.trim());
  });

  return (
    <Form
      text={wordsFor(email.error)}
      write={email}
      submitLabel={t('receipts.email.send')}
      focusesSubmit={member !== null}
      onCancel={onCancel}
      {...sending}
    >
      {member && (
        <Choices
          label={t('receipts.email.to')}
          options={[
            { value: 'member', label: t('receipts.email.toMember', { name: member }) },
            { value: 'other', label: t('receipts.email.toOther') },
          ]}
          {...to}
        />
      )}
      {!addressee && (
        <TextField
          label={t('email')}
          hint={t('receipts.email.hint')}
          type="email"
          autoComplete="off"
          maxLength={254}
          data-autofocus
          {...fields.field('address', {
            isValid: (address, all) => (member !== null && all.to === 'member') || isEmail(address),
            problem: t('errors.invalid_email'),
          })}
        />
      )}
    </Form>
  );
}
