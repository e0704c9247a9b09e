import { phoneLabel } from '@pulso/shared';
import * as v from 'valibot';
import { Form } from '../../../forms/form';
import { PhoneField } from '../../../forms/person-fields';
import { phone } from '../../../forms/phone-rule';
import { useCheckedForm } from '../../../forms/use-checked-form';
import { useEnrollPhone } from '../../../second-step/api';
import { CodeForm } from '../../../second-step/code-form';
import { useText } from '../../../text';

const schema = v.object({ phone });

export function AddPhone({ knownPhone, onDone }: { knownPhone: string | null; onDone: () => void }) {
  const t = useText();
  const enroll = useEnrollPhone(t('twoStep.phone'));
  const form = useCheckedForm(schema, { phone: phoneLabel(knownPhone ?? '') });
  if (enroll.data) {
    return (
      <CodeForm factor={enroll.data.factor} sentChallengeId={enroll.data.challengeId} onVerified={onDone} autoFocus />
    );
  }
  return (
    <Form
      onSubmit={form.handleSubmit((given) => enroll.mutate(given.phone))}
      request={enroll}
      submitLabel={t('twoStep.sendCode')}
    >
      <PhoneField hint={t('twoStep.rates')} data-autofocus {...form.field('phone')} />
    </Form>
  );
}
