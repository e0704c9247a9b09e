import { Failure } from '@pulso/shared/forms';
import { Stack, TextButton, useConfirm } from '@pulso/shared/ui';
import { useDeleteRound, useMyChallenges } from '../../challenge/api';
import type { OwnRound } from '../../challenge/rules/round';
import { challengeText, useText } from '../../challenge/text';

export function DeleteRound({ round }: { round: OwnRound }) {
  const t = useText();
  const deleteRound = useDeleteRound();
  const [confirm, question] = useConfirm();
  const mine = useMyChallenges().data;

  function whatFollows(): string {
    if (mine?.paidRounds.includes(round.id) && round.startsOn > mine.today) return t('leave.returned');
    if (mine?.terms.priceCents) return t('leave.payAgain');
    return mine?.terms.startsOn ? t('leave.together') : t('leave.again');
  }

  async function ask(): Promise<void> {
    const words = {
      title: t('leave.title'),
      body: `${t('leave.body')} ${whatFollows()}`,
      confirmLabel: t('leave.confirm'),
      cancelLabel: t('leave.keep'),
    };
    if (await confirm({ ...words, isDestructive: true })) deleteRound.mutate(round);
  }

  return (
    <Stack $align="flex-start">
      <TextButton disabled={deleteRound.isPending} onClick={() => void ask()}>
        {t('leave.open')}
      </TextButton>
      <Failure text={challengeText} error={deleteRound.error} />
      {question}
    </Stack>
  );
}
