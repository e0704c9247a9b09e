import { useLanguage } from '@pulso/shared';
import { FormDialog, useFields } from '@pulso/shared/forms';
import { Muted, SelectField } from '@pulso/shared/ui';
import { useGive, type Offer } from './api';
import { ReasonField } from './reason-field';
import { passesText, useText } from './text';
import { useTerms } from './use-terms';

export function GiveDialog({ memberId, offers, onClose }: { memberId: string; offers: Offer[]; onClose: () => void }) {
  const t = useText();
  const language = useLanguage();
  const termsOf = useTerms();
  const give = useGive();
  const fields = useFields({ offerId: '', note: '' }, { keptAs: `pass-gift:${memberId}` });
  const chosen = offers.find(({ id }) => id === fields.watch('offerId'));

  const sending = fields.sendWith(({ offerId, note }) =>
    give.mutateAsync({ pass_id: fields.id, member_id: memberId, pass_type_id: offerId, note }).then(onClose),
  );

  return (
    <FormDialog
      text={passesText}
      title={t('give.open')}
      submitLabel={t('give.submit')}
      write={give}
      onClose={onClose}
      {...sending}
    >
      <Muted>{t('give.hint')}</Muted>
      <SelectField
        label={t('give.pass')}
        hint={chosen && termsOf(chosen)}
        data-autofocus
        {...fields.field('offerId', { isValid: Boolean, problem: t('give.choose') })}
      >
        <option value="">{t('give.choose')}</option>
        {offers.map(({ id, name }) => (
          <option key={id} value={id}>
            {name[language]}
          </option>
        ))}
      </SelectField>
      <ReasonField fields={fields} />
    </FormDialog>
  );
}
