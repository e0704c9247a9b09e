import { Muted, Stack, TextButton, TextField } from '@pulso/shared/ui';
import { useState } from 'react';
import { styled } from 'styled-components';
import * as v from 'valibot';
import { Failure, Form } from '../forms/form';
import { problem } from '../forms/rules';
import { useCheckedForm } from '../forms/use-checked-form';
import { useText } from '../text';
import { useSendCode, useVerifyCode, type Factor } from './api';
import { lastDigits } from './use-factor-name';

const schema = v.object({
  code: v.pipe(
    v.string(),
    v.transform((typed) => typed.replace(/[\s-]/g, '')),
    v.regex(/^\d{6}$/, problem('code')),
  ),
});

const CodeField = styled(TextField)`
  && input {
    font-size: 1.5rem;
    font-variant-numeric: tabular-nums;
    letter-spacing: 0.35em;
    text-align: center;
  }
`;

interface Props {
  factor: Factor;
  /** The challenge of a text that is already on its way. */
  sentChallengeId?: string;
  autoFocus?: boolean;
  onVerified?: () => void;
}

export function CodeForm({ factor, sentChallengeId, autoFocus, onVerified }: Props) {
  const t = useText();
  const form = useCheckedForm(schema, { code: '' });
  const send = useSendCode(factor.id);
  const verify = useVerifyCode(factor.id);
  const [challengeIds, setChallengeIds] = useState(sentChallengeId ? [sentChallengeId] : []);
  const [challengeId, hasResent] = [challengeIds.at(-1), challengeIds.length > 1];
  const isPhone = factor.factor_type === 'phone';
  const digits = lastDigits(factor);
  const sendCode = (): void => send.mutate(undefined, { onSuccess: (id) => setChallengeIds([...challengeIds, id]) });
  if (isPhone && !challengeId) {
    return <Form onSubmit={sendCode} request={send} submitLabel={t('secondStep.send', { digits })} />;
  }
  // Verifying can unmount this form, and a `mutate` callback would then never run.
  const submit = form.handleSubmit(({ code }) =>
    verify.mutateAsync({ code, challengeId }).then(onVerified, () => form.setFocus('code', { shouldSelect: true })),
  );
  return (
    <Stack $gap={0.5}>
      <Form onSubmit={submit} request={verify} submitLabel={t('secondStep.verify')}>
        <Muted role="status">
          {isPhone ? t(hasResent ? 'secondStep.resent' : 'secondStep.sent', { digits }) : t('secondStep.fromApp')}
        </Muted>
        <CodeField
          label={t('fields.code')}
          inputMode="numeric"
          autoComplete="one-time-code"
          autoFocus={autoFocus}
          required
          {...form.field('code')}
        />
      </Form>
      {isPhone && (
        <TextButton disabled={send.isPending} onClick={sendCode}>
          {t('secondStep.resend')}
        </TextButton>
      )}
      <Failure error={send.error} />
    </Stack>
  );
}
