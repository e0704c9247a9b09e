import { BackendError } from '@pulso/shared';
import { useRef, useState } from 'react';
import { useLatest, useSaveMenu } from '../../../api';
import { editOf, type Edit, type Kind } from '../../../kinds';
import type { Menu } from './columns';
import type { MenuTable } from './entries';
import { categoriesToSave, planImport, valuesToSave, type Plan } from './plan';

export interface Preview {
  table: MenuTable;
  menu: Menu;
  plan: Plan;
  /** An id for each change, in case it adds an item, so that a repeat adds none. */
  newKeys: string[];
}

export interface Answers {
  putsBack: boolean;
  skipsFaulty: boolean;
}

interface Progress extends Answers {
  preview?: Preview;
  /** The menu changed under the last preview, and this is a new one. */
  isRedone?: boolean;
  error?: unknown;
}

interface Import extends Progress {
  /** How many items it would save. */
  count: number;
  isBusy: boolean;
  answer(answers: Partial<Answers>): void;
  choose(table?: MenuTable): Promise<void>;
  /** Resolves to whether it saved. */
  apply(): Promise<boolean>;
}

const fresh: Progress = { putsBack: false, skipsFaulty: false };
const staleCodes = ['edit_conflict', 'content_gone', 'category_gone', 'already_there', 'already_saved'];

function stepsOf({ preview, putsBack, skipsFaulty }: Progress): (Edit & { kind: Kind })[] {
  if (!preview || (preview.plan.faults.length > 0 && !skipsFaulty)) return [];
  const categories = categoriesToSave(preview.plan, putsBack).map(
    ({ slug, ...values }) => ({ kind: 'menu_categories', key: slug, version: null, values }) as const,
  );
  const items = preview.plan.changes.flatMap((change, at) => {
    const values = valuesToSave(change, putsBack);
    if (Object.keys(values).length === 0) return [];
    const edit = change.drink
      ? editOf('drinks', change.drink, values)
      : { key: preview.newKeys[at] ?? '', version: null, values };
    return { kind: 'drinks' as const, ...edit };
  });
  return [...categories, ...items];
}

export function useImport(): Import {
  const latestDrinks = useLatest('drinks');
  const latestCategories = useLatest('menu_categories');
  const saving = useSaveMenu();
  const [progress, setProgress] = useState(fresh);
  const chosen = useRef<MenuTable>(undefined);

  async function previewOf(table: MenuTable): Promise<Preview> {
    const [drinks, categories] = await Promise.all([latestDrinks.mutateAsync(), latestCategories.mutateAsync()]);
    const menu = { drinks, categories };
    const plan = planImport(table, menu);
    return { table, menu, plan, newKeys: plan.changes.map(() => crypto.randomUUID()) };
  }

  async function show(table?: MenuTable, isRedone = false): Promise<void> {
    chosen.current = table;
    setProgress(fresh);
    if (!table) return;
    const next = await previewOf(table).then(
      (preview) => ({ preview, isRedone }),
      (error: unknown) => ({ error }),
    );
    if (chosen.current === table) setProgress({ ...fresh, ...next });
  }

  return {
    ...progress,
    count: stepsOf(progress).filter(({ kind }) => kind === 'drinks').length,
    isBusy: saving.isPending,
    answer: (answers) => setProgress({ ...progress, ...answers }),
    choose: show,
    async apply() {
      const table = progress.preview?.table;
      try {
        await saving.mutateAsync(stepsOf(progress));
        return true;
      } catch (error) {
        if (chosen.current !== table) return false;
        if (staleCodes.includes(BackendError.codeOf(error) ?? '')) await show(table, true);
        else setProgress((current) => ({ ...current, error }));
        return false;
      }
    },
  };
}
