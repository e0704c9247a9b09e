import type { Row } from '@pulso/backend/database';
import { freeSlug } from '../../../editing/slug';
import type { MenuStep, Values } from '../../../kinds';
import type { Alongside } from '../../../lists/list';
import { inLanguage } from '../../../words';
import type { Menu } from './shared-fields';

type Choice = Row<'drink_options'>;

const kind = 'drink_options';

const choicesIn = (group: string, rows: Values[]): Choice[] =>
  (rows as Choice[]).filter(({ group_id }) => group_id === group);

/** What turns a group's stored choices into those typed. One that was left alone is not sent, so it cannot conflict. */
function choiceSteps(group: string, rows: Values[], typed: Values[]): MenuStep[] {
  const stored = choicesIn(group, rows);
  const taken = rows.map(({ slug }) => slug);
  const edits = typed.map(({ slug, ...given }) => {
    const before: (Values & Choice) | undefined = stored.find((choice) => choice.slug === slug);
    if (before) {
      const values = Object.fromEntries(Object.entries(given).filter(([column, value]) => before[column] !== value));
      return { kind, key: before.slug, version: before.version, values } as const;
    }
    const key = freeSlug(inLanguage('en', given, 'name'), taken);
    taken.push(key);
    return { kind, key, version: null, values: { ...given, group_id: group } } as const;
  });
  const order = edits.map(({ key }) => key);
  return [
    ...stored
      .filter(({ slug }) => !order.includes(slug))
      .map(({ slug, version }) => ({ kind, key: slug, version, delete: true }) as const),
    ...edits.filter(({ values }) => Object.keys(values).length > 0),
    { kind, order },
  ];
}

export const choicesOfGroup = ({ choices }: Menu): Alongside => ({
  kind,
  rows: choices,
  name: 'choices',
  holds: (row) => 'group_id' in row,
  valueFor: choicesIn,
  stepsFor: (group, rows, typed) => choiceSteps(group, rows, typed as Values[]),
  partsOf: (group) => choicesIn(group, choices),
});
