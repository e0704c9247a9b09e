import { Notice, Stack, TextButton } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { useWords } from '../words';
import { describeText } from './describe-text';
import type { TheirChange } from './draft';
import { labelOf } from './field-control';
import { fieldsIn } from './fields';
import type { Editor } from './use-editor';

const Change = styled.li`
  padding-left: 0.75rem;
  border-left: 3px solid;
  overflow-wrap: anywhere;
  white-space: pre-line;
`;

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
                  <p>{t('conflict.theirs', { value: describeText(words, field, change.theirs) })}</p>
                  {change.clashes && mine !== change.theirs && (
                    <>
                      <p>{t('conflict.yours', { value: describeText(words, field, mine) })}</p>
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
