import type { Language } from '@pulso/shared';
import type { Values } from '../kinds';
import { tidy } from './codecs';
import { Fault, orFault } from './fault';
import { askedOf, type Field } from './fields';

/** What each field holds, by name. */
export type Draft = Record<string, string>;

export interface TheirChange {
  name: string;
  theirs: string;
  /** Whether this editor changed the same field to something else. */
  clashes: boolean;
}

export const draftOf = (fields: Field[], values: Values): Draft =>
  Object.fromEntries(fields.map((field) => [field.name, field.show(values)]));

const isBlank = (text = ''): boolean => tidy(text) === '';

export const lacksTranslation = ({ name, translation }: Field, draft: Draft): boolean =>
  translation !== undefined && isBlank(draft[name]) && !isBlank(draft[translation.twin]);

export function missingLanguages(fields: Field[], values: Values): Language[] {
  const draft = draftOf(fields, values);
  return [
    ...new Set(fields.flatMap((field) => (lacksTranslation(field, draft) ? (field.translation?.language ?? []) : []))),
  ];
}

/** Reads the fields that differ from `stored`, or all of them for a row that is not stored yet. */
export function readDraft(
  fields: Field[],
  draft: Draft,
  stored?: Values,
): { changes: Values; faults: Record<string, Fault> } {
  const changes: Values = {};
  const faults: Record<string, Fault> = {};
  for (const field of askedOf(fields, draft)) {
    const { name, isRequired, translation } = field;
    const text = draft[name] ?? '';
    if (isRequired && isBlank(text) && !lacksTranslation(field, draft)) {
      faults[name] = new Fault(translation ? 'needsOneLanguage' : 'required');
    } else if (!stored || text !== field.show(stored)) {
      const read = orFault(() => field.parse(text));
      if (read instanceof Fault) faults[name] = read;
      else Object.assign(changes, read);
    }
    const clash = faults[name] ?? field.check?.(draft);
    if (clash) faults[name] = clash;
  }
  return { changes, faults };
}

/** What a draft would save, less the fields that cannot be read as they stand. */
export function readableValues(fields: Field[], draft: Draft): Values {
  const read = fields.map((field) => orFault(() => field.parse(draft[field.name] ?? '')));
  return Object.assign({}, ...read.filter((each) => !(each instanceof Fault))) as Values;
}

/** Brings another person's save into a draft. Their changes fill the fields left alone here, and what was typed stays. */
export function mergeDrafts(base: Draft, mine: Draft, latest: Draft): { draft: Draft; changes: TheirChange[] } {
  const draft = { ...mine };
  const changes: TheirChange[] = [];
  for (const [name, theirs] of Object.entries(latest)) {
    if (theirs === base[name]) continue;
    if (mine[name] === base[name]) draft[name] = theirs;
    changes.push({ name, theirs, clashes: draft[name] !== theirs });
  }
  return { draft, changes };
}
