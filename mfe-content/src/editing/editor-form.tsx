import { Form, type FormProps } from '@pulso/shared/forms';
import { Button, color, Muted, Notice, Stack } from '@pulso/shared/ui';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { text, useText } from '../text';
import { ConflictNotice } from './conflict-notice';
import { FieldRow } from './field-row';
import { askedOf } from './fields';
import { goToControl } from './go-to-control';
import type { Editor } from './use-editor';

const Group = styled(Stack)`
  & + & {
    margin-top: 0.25rem;
    padding-top: 1.25rem;
    border-top: 1px solid ${color.line};
  }
  h3 {
    font-size: 1.125rem;
  }
  :is(input, select, textarea) {
    scroll-margin-block: 5rem 8rem;
  }
`;

/** What else may be done with the work once it is saved, such as publishing it. It is the form's main button. */
export interface NextStep {
  label: string;
  isPending: boolean;
  run(): unknown;
}

interface Props extends Pick<FormProps, 'isPinned' | 'onCancel' | 'otherAction' | 'placing'> {
  editor: Editor;
  onSaved: () => void;
  submitLabel?: string;
  nextStep?: NextStep;
  /** Shown below the fields. */
  children?: ReactNode;
}

export function EditorForm({ editor, onSaved, submitLabel, nextStep, children, ...look }: Props) {
  const t = useText();
  const form = useRef<HTMLFormElement>(null);
  const [refusals, setRefusals] = useState(0);

  const groups = editor.groups.map((group) => ({
    ...group,
    rows: group.rows.map((row) => askedOf(row, editor.draft)).filter((row) => row.length > 0),
  }));

  useEffect(() => {
    goToControl(form.current?.querySelector<HTMLElement>('[aria-invalid=true], [data-trouble]'));
  }, [refusals]);

  async function submit(next: () => unknown): Promise<void> {
    if (await editor.save()) await next();
    else setRefusals((count) => count + 1);
  }

  return (
    <Form
      ref={form}
      text={text}
      write={{ isPending: editor.isSaving, error: editor.error }}
      submitLabel={submitLabel ?? t('form.save')}
      busyLabel={t('form.saving')}
      onSubmit={() => submit(onSaved)}
      variant={nextStep && 'outline'}
      otherAction={
        nextStep && (
          <Button aria-disabled={nextStep.isPending} onClick={() => nextStep.isPending || submit(nextStep.run)}>
            {nextStep.label}
          </Button>
        )
      }
      {...look}
    >
      {groups.map(
        ({ title, hint, rows, layOut }, index) =>
          (rows.length > 0 || layOut) && (
            <Group key={index}>
              {title && (
                <Stack $gap={0.25}>
                  <h3>{title}</h3>
                  {hint && <Muted>{hint}</Muted>}
                </Stack>
              )}
              {layOut?.(rows) ?? rows.map((row) => <FieldRow key={row[0]?.name} fields={row} editor={editor} />)}
            </Group>
          ),
      )}
      {editor.theirChanges && <ConflictNotice changes={editor.theirChanges} editor={editor} />}
      {editor.isGone && (
        <Notice $tone="danger" tabIndex={-1} data-trouble>
          {t('conflict.gone')}
        </Notice>
      )}
      {children}
      {editor.question}
    </Form>
  );
}
