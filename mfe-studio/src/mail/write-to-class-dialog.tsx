import { useFormat, useLanguage, useToast, type Language } from '@pulso/shared';
import { FormDialog, useFields } from '@pulso/shared/forms';
import { Muted, TextAreaField } from '@pulso/shared/ui';
import type { StaffClass } from '../studio/studio';
import { useWriteToClass } from './api';
import { Audience } from './audience';
import { mailText, useText } from './text';

export function WriteToClassDialog({ held, onClose }: { held: StaffClass; onClose: () => void }) {
  const t = useText();
  const toast = useToast();
  const format = useFormat();
  const language = useLanguage();
  const write = useWriteToClass();
  const fields = useFields({ body_en: '', body_es: '' }, { keptAs: `class-message:${held.id}` });
  const typed = fields.watch();
  const inEither = {
    isValid: (_: string, { body_en, body_es }: typeof typed) => (body_en + body_es).trim() !== '',
    problem: t('write.empty'),
  };
  const textTo = (reader: { language: Language | null }) =>
    typed[`body_${reader.language ?? language}`].trim() || (typed.body_en + typed.body_es).trim();

  async function send(body: typeof typed): Promise<void> {
    await write.mutateAsync({ request_id: fields.id, class_id: held.id, ...body });
    toast({ title: t('write.done'), tone: 'success' });
    onClose();
  }
  return (
    <FormDialog
      text={mailText}
      title={t('write.title', { name: held.name[language] })}
      submitLabel={t('write.send')}
      isPinned
      write={write}
      onClose={onClose}
      {...fields.sendWith(send)}
    >
      <strong>{format.dateTime(held.startsAt)}</strong>
      <Muted>{t('write.hint')}</Muted>
      <TextAreaField
        label={t('write.inEnglish')}
        lang="en"
        maxLength={2000}
        data-autofocus
        {...fields.field('body_en', inEither)}
      />
      <TextAreaField label={t('write.inSpanish')} lang="es" maxLength={2000} {...fields.field('body_es')} />
      <Audience classId={held.id} textTo={textTo} />
    </FormDialog>
  );
}
