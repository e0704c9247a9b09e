import { call, useBackendQuery, useLanguage, type Backend, type Language } from '@pulso/shared';
import { useAgreedWrite } from '@pulso/shared/forms';
import { EDITED, readItems } from '../../../api';
import { keyOf, type Item, type Kind } from '../../../kinds';
import { inLanguage } from '../../../words';

/** A row comes before those that it rests on, which go only once nothing needs them. */
const kindsOf = {
  menu: ['drinks', 'drink_options', 'choice_groups', 'menu_categories'],
  passes: ['pass_types'],
  programs: ['programs'],
  coaches: ['coaches'],
  community: ['testimonials', 'impact_figures'],
  art: [],
} satisfies Record<string, Kind[]>;

export interface SamplePart {
  name: keyof typeof kindsOf;
  rows: { kind: Kind; key: string; name: string }[];
  hasTimetable: boolean;
}

async function sampleRows(backend: Backend, kind: Kind, language: Language): Promise<SamplePart['rows']> {
  const items: Item[] = await readItems(backend, kind);
  return items
    .filter((item) => item.is_sample)
    .map((item) => ({
      kind,
      key: keyOf(kind, item),
      name: String(
        item.name ?? item.author ?? (inLanguage(language, item, 'name') || inLanguage(language, item, 'label')),
      ),
    }));
}

/** The parts of the sample that are left, hidden rows included. */
export function useSampleParts() {
  const language = useLanguage();
  return useBackendQuery(
    [EDITED, 'sample', language],
    async (backend): Promise<SamplePart[]> => {
      const [status, [brand]] = await Promise.all([
        call(backend, 'launch_status', { language }),
        readItems(backend, 'brand'),
      ]);
      const parts = await Promise.all(
        (Object.keys(kindsOf) as SamplePart['name'][]).map(async (name) => ({
          name,
          rows: (await Promise.all(kindsOf[name].map((kind) => sampleRows(backend, kind, language)))).flat(),
          hasTimetable: name === 'programs' && status.hasSampleTimetable,
        })),
      );
      return parts.filter(({ name, rows, hasTimetable }) =>
        name === 'art' ? brand?.uses_art : hasTimetable || rows.length > 0,
      );
    },
    { staleTime: 0 },
  );
}

export const useRemoveSample = () => useAgreedWrite('remove_sample', { invalidates: [[EDITED]] });
