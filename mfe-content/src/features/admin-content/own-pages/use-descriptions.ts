import { fieldsIn } from '../../../editing/fields';
import type { Values } from '../../../kinds';
import { inLanguage, useWords } from '../../../words';
import { pageGroups } from './page-subject';
import type { StoredSection } from './parts';
import { describeSections, toTyped } from './typed-sections';
import { useSetting } from './use-setting';

/** What the history calls drafts, published pages and their columns. */
export function usePageDescriptions() {
  const words = useWords();
  const { language } = words;
  const setting = useSetting([], []);
  const { t } = setting;
  const fields = fieldsIn(Object.values(pageGroups(words, setting)));

  function show(row: Values, column: string): string {
    const page = row.copy as Values | null;
    if (column !== 'copy') return String(row[column]);
    if (!page) return t('standing.draft');
    const opening = ['name', 'heading', 'lead'].map((stem) => inLanguage(language, page, stem)).filter(Boolean);
    const sections = describeSections(setting, toTyped(setting, page.sections as StoredSection[]), language);
    return [...opening, sections].join('\n');
  }

  return {
    pages: { title: t('history.drafts'), fields },
    live_pages: {
      title: t('history.published'),
      fields: fields.map((field) =>
        field.name === 'sections' ? { ...field, name: 'copy', label: t('history.copy') } : field,
      ),
      nameOf: ({ copy }: Values) => (copy ? inLanguage(language, copy as Values, 'name') : undefined),
      show,
    },
  };
}
