import { useToast } from '@pulso/shared';
import { FormDialog, useFields } from '@pulso/shared/forms';
import { Checkbox, Grid, Muted, Notice, SelectField, TextAreaField, TextField } from '@pulso/shared/ui';
import { useAddPass, useChangePass, type PassType, type Program } from './api';
import { classKinds, storedOf, typedOf } from './pass-form';
import { ProgramsField } from './programs-field';
import { TermsFields } from './terms-fields';
import { offersText, useText } from './text';

export function PassDialog({ pass, programs, onClose }: { pass?: PassType; programs: Program[]; onClose: () => void }) {
  const t = useText();
  const toast = useToast();
  const [add, change] = [useAddPass(), useChangePass()];
  const fields = useFields(typedOf(pass), { keptAs: `pass-type:${pass?.id ?? 'new'}` });
  const kind = classKinds.find((each) => each === fields.watch('kind')) ?? 'pack';

  const sending = fields.sendWith(async (typed) => {
    await (pass
      ? change.mutateAsync({ id: pass.id, ...fields.edit(storedOf) })
      : add.mutateAsync({ id: fields.id, values: storedOf(typed) }));
    toast({ tone: 'success', title: t('saved') });
    onClose();
  });

  return (
    <FormDialog
      text={offersText}
      title={t(pass ? 'form.title' : 'list.add')}
      width={42}
      submitLabel={t('save')}
      isPinned
      write={pass ? change : add}
      onClose={onClose}
      {...sending}
    >
      {pass?.is_sample && (
        <Notice $tone="info">
          {t('form.sample')}
          <Checkbox label={t('form.own')} {...fields.field('isOwn')} />
        </Notice>
      )}
      {pass ? (
        <Muted>{`${t(`kinds.${kind}.hint`)} ${t('form.soldStay')}`}</Muted>
      ) : (
        <SelectField label={t('form.kind')} hint={t(`kinds.${kind}.hint`)} data-autofocus {...fields.field('kind')}>
          {classKinds.map((each) => (
            <option key={each} value={each}>
              {t(`kinds.${each}.name`)}
            </option>
          ))}
        </SelectField>
      )}
      <Grid $min={14}>
        <TextField
          label={t('form.nameEn')}
          lang="en"
          maxLength={80}
          {...fields.field('nameEn', {
            isValid: (english, { nameEs }) => (english + nameEs).trim() !== '',
            problem: t('form.noName'),
          })}
        />
        <TextField label={t('form.nameEs')} lang="es" maxLength={80} {...fields.field('nameEs')} />
      </Grid>
      <TermsFields fields={fields} />
      <ProgramsField fields={fields} programs={programs} />
      <Grid $min={14}>
        <TextAreaField
          label={t('form.descriptionEn')}
          lang="en"
          isOptional
          rows={2}
          maxLength={300}
          {...fields.field('descriptionEn')}
        />
        <TextAreaField
          label={t('form.descriptionEs')}
          lang="es"
          isOptional
          rows={2}
          maxLength={300}
          {...fields.field('descriptionEs')}
        />
      </Grid>
      <Checkbox label={t('form.taxed')} {...fields.field('isTaxed')} />
    </FormDialog>
  );
}
