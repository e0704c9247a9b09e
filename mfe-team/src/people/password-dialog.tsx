import { Button, color, Dialog, DialogActions, Muted, Notice, radius } from '@pulso/shared/ui';
import { Copy } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { useText } from './text';

const Password = styled.code`
  padding: 1rem 0.5rem;
  border-radius: ${radius.small};
  background: ${color.shade};
  font-size: clamp(1.0625rem, 5vw, 1.625rem);
  font-weight: 700;
  text-align: center;
  user-select: all;
`;

interface Props {
  name: string;
  email: string;
  password: string;
  onClose: () => void;
}

export function PasswordDialog({ name, email, password, onClose }: Props) {
  const t = useText();
  const [outcome, setOutcome] = useState<'copied' | 'notCopied'>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(password);
      setOutcome('copied');
    } catch {
      setOutcome('notCopied');
    }
  }

  return (
    <Dialog title={t('password.title', { name })} closesOnOutsideClick={false} onClose={onClose}>
      <p>{t('password.body', { email })}</p>
      <Password translate="no">{password}</Password>
      <Muted>{t('password.once')}</Muted>
      {outcome && <Notice $tone={outcome === 'copied' ? 'success' : 'warning'}>{t(`password.${outcome}`)}</Notice>}
      <DialogActions>
        <Button $variant="outline" data-autofocus onClick={() => void copy()}>
          <Copy />
          {t('password.copy')}
        </Button>
        <Button onClick={onClose}>{t('password.done')}</Button>
      </DialogActions>
    </Dialog>
  );
}
