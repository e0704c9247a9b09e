import type { Language } from '@pulso/shared';
import type { Draft } from '../editing/draft';
import type { Field, FieldGroup } from '../editing/fields';
import type { Texts } from './matching';

const isIn = ({ translation }: Field, language: Language): boolean => !translation || translation.language === language;

export const languageFirst = (groups: FieldGroup[], language: Language): FieldGroup[] =>
  groups.map((group) => ({
    ...group,
    rows: group.rows.map((row) => row.toSorted((a, b) => Number(isIn(b, language)) - Number(isIn(a, language)))),
  }));

/** A field that is blank shows its translation, as on the public site. */
export const textsIn = (fields: Field[], draft: Draft, language: Language): Texts =>
  Object.fromEntries(
    fields
      .filter((field) => isIn(field, language))
      .map(({ name, translation }) => [name, draft[name] || draft[translation?.twin ?? ''] || '']),
  );

/** A field's name, or that of its translation if that is the one on the page. */
export function nameIn(fields: Field[], name: string | undefined, language: Language): string | undefined {
  const field = fields.find((each) => each.name === name);
  return field && !isIn(field, language) ? field.translation?.twin : name;
}
