import { useFormat, useLanguage, useToast } from '@pulso/shared';
import { FormDialog, useFields } from '@pulso/shared/forms';
import { TextAreaField } from '@pulso/shared/ui';
import { Audience } from '../../mail/audience';
import { mailText } from '../../mail/text';
import type { StaffClass } from '../../studio/studio';
import { text, useText } from '../../text';
import { useCancelClass } from './api';
import { ReachField } from './reach-field';

export function CancelClassDialog({ held, onClose }: { held: StaffClass; onClose: () => void }) {
  const t = useText();
  const mail = mailText.useText();
  const toast = useToast();
  const format = useFormat();
  const language = useLanguage();
  const cancel = useCancelClass();
  const fields = useFields(
    { and_following: false, reason_en: '', reason_es: '' },
    { keptAs: `cancel-class:${held.id}` },
  );

  async function send(typed: { and_following: boolean; reason_en: string; reason_es: string }): Promise<boolean> {
    if (!(await cancel.send({ class_id: held.id, ...typed }))) return false;
    toast({ title: t('class.cancelled'), tone: 'success' });
    onClose();
    return true;
  }
  return (
    <FormDialog
      text={text}
      title={t('class.cancelTitle', { name: held.name[language] })}
      submitLabel={t('class.cancel')}
      variant="danger"
      isPinned
      write={cancel}
      onClose={onClose}
      {...fields.sendWith(send)}
    >
      <strong>{format.dateTime(held.startsAt)}</strong>
      <p>{t('class.cancelBody')}</p>
      {held.isWeekly && <ReachField {...fields.bind('and_following')} />}
      <TextAreaField
        label={mail('reason.inEnglish')}
        lang="en"
        isOptional
        rows={2}
        maxLength={500}
        {...fields.field('reason_en')}
      />
      <TextAreaField
        label={mail('reason.inSpanish')}
        hint={mail('reason.hint')}
        lang="es"
        isOptional
        rows={2}
        maxLength={500}
        {...fields.field('reason_es')}
      />
      <Audience classId={held.id} andFollowing={fields.watch('and_following')} />
      {cancel.question}
    </FormDialog>
  );
}
