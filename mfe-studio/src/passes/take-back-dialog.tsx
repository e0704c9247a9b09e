import { useLanguage } from '@pulso/shared';
import { FormDialog, useFields } from '@pulso/shared/forms';
import { useTakeBack } from './api';
import type { PassDialogProps } from './pass-line';
import { ReasonField } from './reason-field';
import { passesText, useText } from './text';

export function TakeBackDialog({ pass, onClose }: PassDialogProps) {
  const t = useText();
  const takeBack = useTakeBack();
  const fields = useFields({ note: '' }, { keptAs: `pass-take-back:${pass.id}` });
  return (
    <FormDialog
      text={passesText}
      title={t('takeBack.title', { name: pass.name[useLanguage()] })}
      submitLabel={t('takeBack.submit')}
      variant="danger"
      write={takeBack}
      onClose={onClose}
      {...fields.sendWith(({ note }) =>
        takeBack.mutateAsync({ entry_id: fields.id, pass_id: pass.id, note }).then(onClose),
      )}
    >
      <p>{t('takeBack.body')}</p>
      <ReasonField fields={fields} />
    </FormDialog>
  );
}
