import { useLanguage } from '@pulso/shared';
import { Checkbox, Muted, Notice, size, Stack, Table } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { useText } from '../../../text';
import { inLanguage } from '../../../words';
import { ChangeCard } from './change-card';
import type { PassedRow } from './entries';
import { categoriesToSave, MOST_CHANGES, savesNothing } from './plan';
import { menuFileText } from './text';
import type { Answers, Preview } from './use-import';

const MOST_FAULTS_SHOWN = 200;
const LONGEST_QUOTE = 60;
const MOST_PASSED_UNFOLDED = 6;

const Fold = styled.details`
  overflow-wrap: anywhere;

  summary {
    min-height: ${size.target};
    align-content: center;
    font-weight: 600;
    cursor: pointer;
  }
`;

interface Props {
  preview: Preview;
  answers: Answers;
  onAnswer: (answers: Partial<Answers>) => void;
}

function Faults({ preview: { plan, table }, answers: { skipsFaulty }, onAnswer }: Props) {
  const t = menuFileText.useText();
  const editorText = useText();
  return (
    <>
      <Notice $tone={skipsFaulty ? 'warning' : 'danger'}>
        {t(skipsFaulty ? 'skipping' : 'faults', { count: plan.faults.length })}
      </Notice>
      <Table label={t('problem')}>
        <thead>
          <tr>
            <th scope="col">{t('row')}</th>
            <th scope="col">{t('problem')}</th>
          </tr>
        </thead>
        <tbody>
          {plan.faults.slice(0, MOST_FAULTS_SHOWN).map(({ row, column, typed, fault }, index) => (
            <tr key={index}>
              <th scope="row">{row}</th>
              <td>
                {column && (
                  <strong>
                    {table.headings[column] || t(`columns.${column}`)}
                    {typed?.trim() && ` “${typed.slice(0, LONGEST_QUOTE)}”`}:{' '}
                  </strong>
                )}
                {editorText(`faults.${fault.code}`, fault.facts)}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {plan.changes.length > 0 && (
        <Checkbox
          label={t('skipFaulty')}
          checked={skipsFaulty}
          onChange={({ target }) => onAnswer({ skipsFaulty: target.checked })}
        />
      )}
    </>
  );
}

/** An item without its price looks like a heading, so every such guess is shown. */
function PassedRows({ passed }: { passed: PassedRow[] }) {
  const t = menuFileText.useText();
  return (
    <Fold open={passed.length <= MOST_PASSED_UNFOLDED}>
      <summary>{t('passedOver', { count: passed.length })}</summary>
      {passed.map(({ row, label, reason }) => (
        <Muted key={row}>{t(`passed.${reason}`, { row, label: label.slice(0, LONGEST_QUOTE) })}</Muted>
      ))}
    </Fold>
  );
}

/** What the menu has gained since the file was made, which an import could undo. */
function NewerWork({ preview: { plan }, answers: { putsBack }, onAnswer }: Props) {
  const t = menuFileText.useText();
  const count = plan.changes.filter(({ sinceExport }) => sinceExport?.changed.length).length;
  if (count === 0)
    return plan.changes.some(({ drink, sinceExport }) => drink && !sinceExport) && <Muted>{t('unstamped')}</Muted>;
  return (
    <Notice $tone="warning">
      {t('overtaken', { count })}
      {plan.changes.some(({ sinceExport }) => sinceExport?.older.length) && (
        <Checkbox
          label={t('putBack')}
          checked={putsBack}
          onChange={({ target }) => onAnswer({ putsBack: target.checked })}
        />
      )}
    </Notice>
  );
}

function Summary({ preview: { plan }, answers: { putsBack } }: Props) {
  const t = menuFileText.useText();
  const language = useLanguage();
  const added = plan.changes.filter(({ drink }) => !drink).length;
  const kept = plan.changes.filter((change) => savesNothing(change, putsBack)).length;
  const categories = categoriesToSave(plan, putsBack).map((category) => inLanguage(language, category, 'name'));
  return (
    <Notice $tone="info">
      {plan.changes.length === 0
        ? t('nothingToDo')
        : t('summary', { added, changed: plan.changes.length - added - kept, unchanged: plan.unchanged + kept })}
      {categories.length > 0 && <p>{t('newCategories', { count: categories.length, names: categories.join(', ') })}</p>}
      {plan.deferred > 0 && (
        <p>
          <strong>{t('deferred', { count: plan.deferred, most: MOST_CHANGES })}</strong>
        </p>
      )}
      {plan.absent > 0 && <p>{t('absent', { count: plan.absent })}</p>}
    </Notice>
  );
}

export function ImportPreview(props: Props) {
  const { preview, answers } = props;
  const { faults, passed, changes } = preview.plan;
  return (
    <>
      {faults.length > 0 && <Faults {...props} />}
      {(faults.length === 0 || answers.skipsFaulty) && (
        <>
          <Summary {...props} />
          {passed.length > 0 && <PassedRows passed={passed} />}
          <NewerWork {...props} />
          <Stack as="ul" role="list" $gap={0.5}>
            {changes.map((change) => (
              <ChangeCard key={change.row} change={change} preview={preview} putsBack={answers.putsBack} />
            ))}
          </Stack>
        </>
      )}
    </>
  );
}
