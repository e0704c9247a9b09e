import { FormDialog, isEmptyEdit, useFields } from '@pulso/shared/forms';
import { useSaveMember, type Member } from '../api';
import { membersText, useText } from '../text';
import { detailsOf, typedOf } from './details';
import { DetailsFields } from './details-fields';

export function EditDialog({ member, onClose }: { member: Member; onClose: () => void }) {
  const t = useText();
  const saving = useSaveMember(member.id);
  const fields = useFields(typedOf(member), { keptAs: `member-details-${member.id}` });
  return (
    <FormDialog
      title={t('contact.edit')}
      text={membersText}
      write={saving}
      autoComplete="off"
      submitLabel={t('contact.save')}
      onClose={onClose}
      {...fields.sendWith(async () => {
        const edit = fields.edit(detailsOf);
        if (!isEmptyEdit(edit)) await saving.mutateAsync(edit);
        onClose();
      })}
    >
      <DetailsFields fields={fields} memberId={member.id} />
    </FormDialog>
  );
}
