import type { OwnPage } from '@pulso/shared';
import { addressFields, withAddresses } from '../../../editing/page-address';
import { line, paragraphs } from '../../../editing/codecs';
import { field, optionsOf, translated, type Field, type FieldGroup } from '../../../editing/fields';
import type { Subject } from '../../../editing/use-editor';
import { editOf, type Item } from '../../../kinds';
import type { Words } from '../../../words';
import type { Setting } from './part-fields';
import type { StoredSection, TypedSection } from './parts';
import { startingValues, type StartingPoint } from './starting-points';
import type { Translate } from './text';
import { describeSections, readSections, toTyped } from './typed-sections';

export type Placement = OwnPage['placement'];
const placements: Placement[] = ['header', 'footer', 'none'];

const area = { control: { type: 'area', rows: 2, fitsText: true } } as const;

const placeRows = (words: Words, t: Translate): Field[][] => [
  translated('name', t('fields.name'), line(40), { isRequired: true, hint: t('hints.name') }),
  addressFields(words),
  [
    field('placement', t('fields.placement'), line(10), {
      control: { type: 'select', options: optionsOf(placements, (placement) => t(`placements.${placement}`)) },
    }),
  ],
];

function sectionsField(words: Words, setting: Setting): Field {
  const typed = (text: string) => JSON.parse(text || '[]') as TypedSection[];
  return {
    ...field<StoredSection[]>('sections', setting.t('groups.sections'), {
      write: (sections) => JSON.stringify(toTyped(setting, sections)),
      read: (text) => readSections(setting, typed(text)),
    }),
    describe: (text) => describeSections(setting, typed(text), words.language),
  };
}

export function pageGroups(words: Words, setting: Setting) {
  const { t } = setting;
  return {
    opening: {
      title: t('groups.opening'),
      hint: t('hints.opening'),
      rows: [
        translated('heading', t('fields.headline'), line(120)),
        translated('lead', t('fields.introduction'), paragraphs(500), area),
      ],
    },
    sections: { title: t('groups.sections'), rows: [[sectionsField(words, setting)]] },
    place: { title: t('groups.place'), rows: placeRows(words, t) },
    search: {
      title: t('groups.search'),
      hint: t('hints.search'),
      rows: [
        translated('search_title', t('fields.searchTitle'), line(120)),
        translated('search_description', t('fields.searchDescription'), line(300), area),
      ],
    },
  } satisfies Record<string, FieldGroup>;
}

export function pageSubject(id: string, groups: FieldGroup[]): Subject {
  const find = (items: Item[]): Item | undefined => items.find((item) => item.id === id);
  return {
    id,
    kind: 'pages',
    groups,
    valuesIn: find,
    editsOf(items, changes) {
      const page = find(items);
      const values = withAddresses(changes, page);
      return [page ? editOf('pages', page, values) : { key: id, version: null, values }];
    },
  };
}

export function newPageSubject(words: Words, t: Translate, id: string, start: StartingPoint): Subject {
  const defaults = { placement: 'header', ...startingValues(start) };
  return {
    id: `new:${start}`,
    kind: 'pages',
    groups: [{ rows: placeRows(words, t) }],
    defaults,
    valuesIn: () => undefined,
    editsOf: (_items, changes) => [{ key: id, version: null, values: withAddresses({ ...defaults, ...changes }) }],
  };
}
