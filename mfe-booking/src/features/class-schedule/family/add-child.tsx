import { FormDialog, useFields } from '@pulso/shared/forms';
import { Muted } from '@pulso/shared/ui';
import { seatText, useSeatText } from '../seat/text';
import { useAddChild } from './api';
import { asStored, ChildFields, type TypedChild } from './child-fields';

const blank: TypedChild = { first_name: '', last_name: '', birthday: '' };

export function AddChild({ onAdded, onClose }: { onAdded?: (id: string) => void; onClose: () => void }) {
  const t = useSeatText();
  const add = useAddChild();
  const fields = useFields(blank, { keptAs: 'new-child' });

  async function send(typed: TypedChild): Promise<void> {
    await add.mutateAsync({ child_id: fields.id, details: asStored(typed) });
    onAdded?.(fields.id);
    onClose();
  }

  return (
    <FormDialog
      title={t('child.add')}
      width={28}
      text={seatText}
      write={add}
      {...fields.sendWith(send)}
      submitLabel={t('child.addConfirm')}
      onClose={onClose}
    >
      <Muted>{t('child.hint')}</Muted>
      <ChildFields field={fields.field} />
    </FormDialog>
  );
}
