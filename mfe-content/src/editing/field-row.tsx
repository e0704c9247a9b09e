import { Grid, Muted, Row, Stack, TextButton } from '@pulso/shared/ui';
import type { MouseEvent } from 'react';
import { useText } from '../text';
import { EntryList } from './entry-list';
import { FieldControl } from './field-control';
import type { Field } from './fields';
import type { Editor } from './use-editor';

export function FieldRow({ fields, editor }: { fields: Field[]; editor: Editor }) {
  const t = useText();
  const note = fields[0]?.note?.(editor.draft);
  const changed = fields.filter(({ name, original }) => original !== undefined && editor.draft[name] !== original);

  function restore({ currentTarget }: MouseEvent): void {
    // The button is about to go, and the focus with it.
    currentTarget.closest('[data-row]')?.querySelector<HTMLElement>('[name]')?.focus();
    editor.fill(Object.fromEntries(changed.map(({ name, original = '' }) => [name, original])));
  }

  return (
    <Stack $gap={0.25} data-row>
      <Grid $min={fields.length > 2 ? 8.5 : 15}>
        {fields.map((field) =>
          field.control.type === 'entries' ? (
            <EntryList key={field.name} field={field} control={field.control} editor={editor} />
          ) : (
            <FieldControl key={field.name} field={field} editor={editor} />
          ),
        )}
      </Grid>
      {(note || changed.length > 0) && (
        <Row $gap={0} $justify="space-between">
          {note && <Muted as="small">{note}</Muted>}
          {changed.length > 0 && <TextButton onClick={restore}>{t('form.original')}</TextButton>}
        </Row>
      )}
    </Stack>
  );
}
