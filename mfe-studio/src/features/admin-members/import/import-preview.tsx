import { Button, Checkbox, Choices, Muted, Notice, Pager, Row, Rows, Stack } from '@pulso/shared/ui';
import { useRef, useState, type ReactNode } from 'react';
import { LeftOut } from './left-out';
import { PersonLine } from './person-line';
import { isChange, needsDecision, type Step } from './plan';
import { useText } from './text';
import { Totals } from './totals';
import type { Preview } from './use-preview';
import { quoted, useSpelledDay } from './words';

const PAGE_SIZE = 20;
const MOST_PASSED_NAMED = 10;

const filters = {
  decide: needsDecision,
  faulty: ({ outcome }: Step) => outcome === 'faulty',
  all: () => true,
};

function DateDoubts({ preview: { file, table, swap } }: { preview: Preview }) {
  const t = useText();
  const spelled = useSpelledDay();
  return file.doubts.map(({ column, typed, day }) => (
    <Notice key={column} $tone="info">
      <Row $justify="space-between">
        <p id={`import-doubt-${column}`}>
          {t('dates.doubt', { column: table.headings[column] || t(`columns.${column}`), typed: quoted(typed) })}{' '}
          <strong>{spelled(day)}</strong>.
        </p>
        <Button $variant="outline" aria-describedby={`import-doubt-${column}`} onClick={() => swap(column)}>
          {t('dates.swap')}
        </Button>
      </Row>
    </Notice>
  ));
}

/** Opens on those who need a decision, or else on the problems. */
function People({ preview }: { preview: Preview }) {
  const t = useText();
  const list = useRef<HTMLDivElement>(null);
  const [view, setView] = useState({ filter: 'decide', page: 1 });
  const groups = (['decide', 'faulty', 'all'] as const)
    .map((value) => ({ value, steps: preview.steps.filter(filters[value]) }))
    .filter(({ steps }) => steps.length > 0);
  const shown = groups.find(({ value }) => value === view.filter) ?? groups[0];
  if (!shown) return null;

  function turnTo(page: number): void {
    setView({ ...view, page });
    list.current?.scrollIntoView({ block: 'start' });
  }

  return (
    <Stack ref={list}>
      <Choices
        label={t('filters.label')}
        options={groups.map(({ value, steps }) => ({ value, label: t(`filters.${value}`, { number: steps.length }) }))}
        value={shown.value}
        onChange={(filter) => setView({ filter, page: 1 })}
      />
      {shown.value === 'decide' && <Muted>{t('filters.decideHint')}</Muted>}
      <Rows>
        {shown.steps.slice((view.page - 1) * PAGE_SIZE, view.page * PAGE_SIZE).map((step) => (
          <PersonLine key={step.person.id} step={step} preview={preview} />
        ))}
      </Rows>
      <Pager page={view.page} pageSize={PAGE_SIZE} total={shown.steps.length} onChange={turnTo} />
    </Stack>
  );
}

export function ImportPreview({ preview, children }: { preview: Preview; children: ReactNode }) {
  const t = useText();
  const { table, file, steps, answers, answer } = preview;
  const undecided = steps.filter(needsDecision).length;
  const passed = file.passedOver.slice(0, MOST_PASSED_NAMED).map(({ number, label }) => `${number} ${quoted(label)}`);
  const overlook = steps.some(({ person }) => person.faults.some(({ isMinor }) => isMinor)) && (
    <Checkbox
      label={t('leftOut.overlook')}
      checked={answers.overlooksMinor}
      onChange={({ target }) => answer({ overlooksMinor: target.checked })}
    />
  );
  return (
    <>
      {undecided > 0 && <Notice $tone="warning">{t('toDecide', { count: undecided })}</Notice>}
      <Totals steps={steps} />
      {!steps.some(isChange) && <Notice $tone="info">{t('nothingToDo')}</Notice>}
      <DateDoubts preview={preview} />
      <LeftOut table={table} steps={steps} />
      {(overlook || children) && (
        <div>
          {overlook}
          {children}
        </div>
      )}
      {passed.length > 0 && (
        <Muted>{t('passedOver', { count: file.passedOver.length, rows: passed.join(', ') })}</Muted>
      )}
      <People preview={preview} />
    </>
  );
}
