import { useFormat } from '@pulso/shared';
import { Form, useFields, useOutcomeToast } from '@pulso/shared/forms';
import { IconButton, Muted, Rows, TextAreaField, useConfirm } from '@pulso/shared/ui';
import { Trash2 } from 'lucide-react';
import { styled } from 'styled-components';
import { SectionCard } from '../../../studio/section-card';
import { useAddNote, useDeleteNote, type MemberRecord } from '../api';
import { membersText, useText } from '../text';

const Note = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0.5rem;
  white-space: pre-wrap;
`;

export function Notes({ member }: { member: MemberRecord }) {
  const t = useText();
  const format = useFormat();
  const report = useOutcomeToast(membersText);
  const [confirm, question] = useConfirm();
  const adding = useAddNote(member.id);
  const deleting = useDeleteNote();
  const fields = useFields({ body: '' }, { keptAs: `member-note-${member.id}` });

  async function remove(id: string): Promise<void> {
    if (await confirm({ title: t('notes.deleteTitle'), confirmLabel: t('notes.delete'), isDestructive: true }))
      await report(deleting.mutateAsync(id));
  }

  return (
    <SectionCard title={t('notes.title')} hint={t('notes.hint')}>
      <Form
        text={membersText}
        write={adding}
        variant="outline"
        submitLabel={t('notes.add')}
        {...fields.sendWith(async ({ body }) => {
          await adding.mutateAsync({ id: fields.id, body });
          fields.reset({ body: '' });
        })}
      >
        <TextAreaField
          label={t('notes.label')}
          rows={2}
          maxLength={2000}
          {...fields.field('body', { isValid: (body) => body.trim() !== '', problem: t('errors.missing_note') })}
        />
      </Form>
      {member.notes.length > 0 && (
        <Rows>
          {member.notes.map(({ id, body, writtenBy, writtenAt }) => (
            <Note key={id}>
              <div>
                <p>{body}</p>
                <Muted>
                  {writtenBy ?? t('notes.formerAuthor')} · {format.dateTime(writtenAt)}
                </Muted>
              </div>
              <IconButton aria-label={t('notes.delete')} onClick={() => void remove(id)}>
                <Trash2 />
              </IconButton>
            </Note>
          ))}
        </Rows>
      )}
      {question}
    </SectionCard>
  );
}
