import { Notice, Stack, TextButton } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { useWords, type Words } from '../words';
import { arrangement } from './arrangement';
import type { TheirChange } from './draft';
import { labelOf } from './field-control';
import { fieldsIn, type Field } from './fields';
import { describeSpan } from './span';
import type { Editor } from './use-editor';

const Change = styled.li`
  padding-left: 0.75rem;
  border-left: 3px solid;
  overflow-wrap: anywhere;
  white-space: pre-line;
`;

function describe(words: Words, { control }: Field, text: string): string {
  if (control.type === 'span') return describeSpan(words, text);
  if (control.type === 'arrangement') {
    const { order, hidden } = arrangement.read(text);
    const shown = order.filter((id) => !hidden.includes(id));
    return shown.map((id) => control.options.find(({ value }) => value === id)?.label).join(', ') || words.t('blank');
  }
  if (control.type === 'tick') return words.t(text ? 'yes' : 'no');
  const chosen = 'options' in control ? control.options.filter(({ value }) => text.split(',').includes(value)) : [];
  return chosen.map(({ label }) => label).join(', ') || text || words.t('blank');
}

export function ConflictNotice({ changes, editor }: { changes: TheirChange[]; editor: Editor }) {
  const words = useWords();
  const { t } = words;
  return (
    <Notice $tone="warning" role="alert" tabIndex={-1} data-trouble>
      <Stack $gap={0.75}>
        <p>
          <strong>{t('conflict.title')}</strong> {t('conflict.hint')}
        </p>
        <Stack as="ul" role="list" $gap={0.75}>
          {fieldsIn(editor.groups).map((field) => {
            const change = changes.find(({ name }) => name === field.name);
            const mine = editor.draft[field.name] ?? '';
            return (
              change && (
                <Change key={field.name}>
                  <strong>{labelOf(words, field)}</strong>
                  <p>{t('conflict.theirs', { value: describe(words, field, change.theirs) })}</p>
                  {change.clashes && mine !== change.theirs && (
                    <>
                      <p>{t('conflict.yours', { value: describe(words, field, mine) })}</p>
                      <TextButton onClick={() => editor.type(field.name, change.theirs)}>
                        {t('conflict.useTheirs')}
                      </TextButton>
                    </>
                  )}
                </Change>
              )
            );
          })}
        </Stack>
      </Stack>
    </Notice>
  );
}
