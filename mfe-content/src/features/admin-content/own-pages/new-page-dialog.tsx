import { Choices, Dialog, Muted } from '@pulso/shared/ui';
import { useState } from 'react';
import { EditorForm } from '../../../editing/editor-form';
import { useClosing } from '../../../editing/use-closing';
import { useEditor } from '../../../editing/use-editor';
import { useWords } from '../../../words';
import type { Page } from './api';
import { newPageSubject } from './page-subject';
import { startingPoints, type StartingPoint } from './starting-points';
import { useText } from './text';

interface Props {
  pages: Page[];
  onMade(id: string): void;
  onClose(): void;
}

export function NewPageDialog({ pages, onMade, onClose }: Props) {
  const t = useText();
  const words = useWords();
  const [id] = useState(() => crypto.randomUUID());
  const [start, setStart] = useState<StartingPoint>('blank');
  const editor = useEditor(newPageSubject(words, t, id, start), pages);
  const { close, question } = useClosing(editor, onClose);
  return (
    <Dialog title={words.t('lists.pages.add')} width={44} onClose={close}>
      <Choices
        label={t('start.label')}
        options={(Object.keys(startingPoints) as StartingPoint[]).map((value) => ({
          value,
          label: t(`start.${value}.name`),
        }))}
        value={start}
        onChange={setStart}
      />
      <Muted>{t(`start.${start}.hint`)}</Muted>
      <EditorForm editor={editor} submitLabel={t('start.action')} onSaved={() => onMade(id)} onCancel={close} />
      {question}
    </Dialog>
  );
}
