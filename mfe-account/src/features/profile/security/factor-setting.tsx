import { useErrorMessage, useFormat, useToast } from '@pulso/shared';
import { Button, useConfirm } from '@pulso/shared/ui';
import { MessageSquareText, Smartphone } from 'lucide-react';
import { useRemoveFactor, type Factor } from '../../../second-step/api';
import { useFactorName } from '../../../second-step/use-factor-name';
import { text, useText } from '../../../text';
import { Setting } from '../setting';

export function FactorSetting({ factor, isLast }: { factor: Factor & { created_at: string }; isLast: boolean }) {
  const t = useText();
  const toast = useToast();
  const errorMessage = useErrorMessage(text);
  const date = useFormat().date(factor.created_at);
  const remove = useRemoveFactor();
  const [confirm, confirmation] = useConfirm();
  const isPhone = factor.factor_type === 'phone';
  const name = useFactorName()(factor);

  async function askAndRemove(): Promise<void> {
    const body = t(isLast ? 'twoStep.removeLast' : 'twoStep.removeOne');
    const question = {
      title: t('twoStep.removeTitle'),
      body,
      confirmLabel: t('twoStep.removeConfirm'),
      isDestructive: true,
    };
    if (!(await confirm(question))) return;
    await remove.mutateAsync(factor.id).then(
      () => toast({ title: t('twoStep.removed'), tone: 'success' }),
      (error: unknown) => toast({ title: errorMessage(error), tone: 'danger' }),
    );
  }

  return (
    <Setting
      icon={isPhone ? <MessageSquareText /> : <Smartphone />}
      title={name}
      detail={t('twoStep.addedOn', { date })}
    >
      <Button
        $variant="outline"
        aria-label={`${t('twoStep.remove')}: ${name}`}
        disabled={remove.isPending}
        onClick={() => void askAndRemove()}
      >
        {t('twoStep.remove')}
      </Button>
      {confirmation}
    </Setting>
  );
}
