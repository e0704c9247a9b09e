import { FormDialog, useFields } from '@pulso/shared/forms';
import { seatText, useSeatText } from '../seat/text';
import { useSaveChild, type Child } from './api';
import { asStored, ChildFields } from './child-fields';

export function EditChild({ child: { id, details }, onClose }: { child: Child; onClose: () => void }) {
  const t = useSeatText();
  const save = useSaveChild(id);
  const stored = { ...details, birthday: details.birthday ?? '' };
  const fields = useFields(stored, { keptAs: `child:${id}` });
  return (
    <FormDialog
      title={t('child.edit', { child: details.first_name })}
      width={28}
      text={seatText}
      write={save}
      {...fields.sendWith(() => save.mutateAsync(fields.edit(asStored)).then(onClose))}
      submitLabel={t('child.save')}
      onClose={onClose}
    >
      <ChildFields field={fields.field} storedBirthday={stored.birthday} />
    </FormDialog>
  );
}
