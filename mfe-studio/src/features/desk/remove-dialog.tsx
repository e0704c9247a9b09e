import { useLanguage } from '@pulso/shared';
import { FormDialog } from '@pulso/shared/forms';
import { Muted } from '@pulso/shared/ui';
import { useRemove } from './api';
import type { Attendee } from './desk';
import { deskText, useText } from './text';

export function RemoveDialog({ classId, person, onClose }: { classId: string; person: Attendee; onClose: () => void }) {
  const t = useText();
  const language = useLanguage();
  const removal = useRemove();
  const { id, name, status, attendance, isLateToRemove, pass } = person;
  const hasCredit = pass && pass.left !== null;
  const seen = { status, attendance, isLateToRemove };
  return (
    <FormDialog
      title={t('remove.title', { name })}
      text={deskText}
      write={removal}
      variant="danger"
      submitLabel={t('remove.confirm')}
      width={28}
      onClose={onClose}
      onSubmit={() => removal.mutateAsync({ class_id: classId, member_id: id, seen })}
    >
      <p>{t(status === 'waiting' ? 'remove.waiting' : isLateToRemove ? 'remove.late' : 'remove.seat')}</p>
      {hasCredit && <p>{t(isLateToRemove ? 'remove.spent' : 'remove.returned', { pass: pass.name[language] })}</p>}
      <Muted>{t('remove.told')}</Muted>
    </FormDialog>
  );
}
