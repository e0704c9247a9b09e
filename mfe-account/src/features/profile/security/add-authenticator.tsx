import { useContent } from '@pulso/shared';
import { Failure } from '@pulso/shared/forms';
import { Button, color, Muted, radius, Spinner, Stack, useKitText } from '@pulso/shared/ui';
import { useEffect } from 'react';
import { styled } from 'styled-components';
import { useEnrollAuthenticator } from '../../../second-step/api';
import { CodeForm } from '../../../second-step/code-form';
import { text, useText } from '../../../text';

const QrCode = styled.img`
  width: 12rem;
  height: 12rem;
  border: 1px solid ${color.line};
  border-radius: ${radius.small};
  background: #fff;
`;

const Secret = styled.code`
  padding: 0.4rem 0.75rem;
  border-radius: ${radius.small};
  background: ${color.shade};
  font-size: 0.875rem;
  text-align: center;
  user-select: all;
`;

export function AddAuthenticator({ onDone }: { onDone: () => void }) {
  const [t, kit] = [useText(), useKitText()];
  const { mutate: enroll, data: factor, error } = useEnrollAuthenticator(t('twoStep.totp'), useContent().business.name);
  useEffect(() => enroll(), [enroll]);
  if (error) {
    return (
      <>
        <Failure text={text} error={error} />
        <Button onClick={() => enroll()}>{kit('retry')}</Button>
      </>
    );
  }
  if (!factor) return <Spinner />;
  return (
    <>
      <Muted>{t('twoStep.scan')}</Muted>
      <Stack $gap={0.5} $align="center">
        <QrCode src={factor.totp.qr_code} alt={t('twoStep.qrCode')} />
        <Muted>
          <a href={factor.totp.uri}>{t('twoStep.openApp')}</a> {t('twoStep.orType')}
        </Muted>
        <Secret translate="no">{factor.totp.secret.replace(/.{4}(?=.)/g, '$& ')}</Secret>
      </Stack>
      <CodeForm factor={{ id: factor.id, factor_type: 'totp' }} onVerified={onDone} />
    </>
  );
}
