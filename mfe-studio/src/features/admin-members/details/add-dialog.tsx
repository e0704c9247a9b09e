import { useToast } from '@pulso/shared';
import { FormDialog, useFields } from '@pulso/shared/forms';
import { Muted } from '@pulso/shared/ui';
import { useAddMember } from '../api';
import { membersText, useText } from '../text';
import { detailsOf, typedOf, type Guardian } from './details';
import { DetailsFields } from './details-fields';

interface Props {
  /** For a child, on their guardian's page. */
  guardian?: Guardian;
  onAdded: (id: string) => void;
  onClose: () => void;
}

export function AddDialog({ guardian, onAdded, onClose }: Props) {
  const t = useText();
  const toast = useToast();
  const adding = useAddMember();
  const fields = useFields(typedOf({ guardian }), { keptAs: `new-member-${guardian?.id ?? 'alone'}` });
  const title = t(guardian ? 'add.child' : 'add.member');
  return (
    <FormDialog
      title={title}
      text={membersText}
      write={adding}
      autoComplete="off"
      submitLabel={title}
      onClose={onClose}
      {...fields.sendWith(async (typed) => {
        const id = await adding.mutateAsync({ id: fields.id, details: detailsOf(typed) });
        toast({ tone: 'success', title: t('add.done') });
        onAdded(id);
      })}
    >
      <Muted>{t(guardian ? 'add.childHint' : 'add.hint')}</Muted>
      <DetailsFields fields={fields} />
    </FormDialog>
  );
}
