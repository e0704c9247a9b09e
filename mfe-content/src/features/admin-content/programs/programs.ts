import type { HueName } from '@pulso/shared';
import { hues } from '@pulso/shared/ui';
import { line } from '../../../editing/codecs';
import { entries } from '../../../editing/entries';
import { field, translated, type Field, type FieldGroup } from '../../../editing/fields';
import { addressFields, withAddresses } from '../../../editing/page-address';
import { freeSlug } from '../../../editing/slug';
import { describeList, type List } from '../../../lists/list';
import type messages from '../../../locales/en.json';
import { inLanguage, type Words } from '../../../words';
import { programPreview } from './preview';

type Label = keyof (typeof messages)['programs']['fields'];

function programGroups(words: Words): FieldGroup[] {
  const { t } = words;
  const short = (stem: string, label: Label, most = 120): Field[] =>
    translated(stem, t(`programs.fields.${label}`), line(most));
  const long = (stem: string, label: Label): Field[] =>
    translated(stem, t(`programs.fields.${label}`), line(1000), { control: { type: 'area', rows: 3, fitsText: true } });
  const repeated = (column: 'figures' | 'benefits' | 'class_types', most: number, ...rows: Field[][]): Field[] => [
    entries(column, t(`programs.${column}.title`), {
      rows,
      most,
      entry: t(`programs.${column}.entry`),
      add: t(`programs.${column}.add`),
    }),
  ];
  const hueOptions = Object.entries(hues).map(([value, { bright, tint }]) => ({
    value,
    label: t(`programs.hues.${value as HueName}`),
    colors: [bright, tint],
  }));
  return [
    {
      rows: [
        translated('name', t('fields.name'), line(120), { isRequired: true }),
        long('lead', 'lead'),
        short('audience', 'audience'),
        [field('hue', t('programs.fields.hue'), line(20), { control: { type: 'swatches', options: hueOptions } })],
        short('eyebrow', 'eyebrow'),
        short('teaser', 'teaser', 200),
      ],
    },
    {
      title: t('programs.figures.title'),
      hint: t('programs.optional'),
      rows: [repeated('figures', 4, short('value', 'value', 40), short('label', 'label', 200))],
    },
    {
      title: t('programs.benefits.title'),
      rows: [short('promise', 'heading'), repeated('benefits', 12, short('title', 'benefit'), long('body', 'body'))],
    },
    {
      title: t('programs.class_types.title'),
      rows: [
        short('choice', 'heading'),
        repeated('class_types', 12, short('name', 'className'), short('tag', 'tag'), long('body', 'body')),
      ],
    },
    {
      title: t('programs.firstClass'),
      rows: (['bring', 'arrive', 'after', 'caution'] as const).map((stem) => long(stem, stem)),
    },
    { title: t('programs.invitation'), rows: [short('closing', 'heading'), short('button', 'button', 40)] },
    { title: t('programs.finding'), rows: [addressFields(words), short('title', 'title')] },
  ];
}

export const programList = (words: Words): List =>
  describeList({
    kind: 'programs',
    groups: () => programGroups(words),
    defaults: { hue: 'blue' },
    visibility: { column: 'is_hidden', whenShown: false },
    deleting: { warning: words.t('programs.deleting') },
    preview: (program) => programPreview(program?.slug),
    complete: (changes, others, program) => ({
      ...withAddresses(changes, program),
      ...(!program && {
        slug: freeSlug(
          inLanguage('en', changes, 'name'),
          others.map(({ slug }) => slug),
        ),
      }),
    }),
    summarise: (program) => ({
      name: inLanguage(words.language, program, 'name'),
      detail: `/${inLanguage(words.language, program, 'address')}`,
      slot: `program:${program.slug}`,
    }),
  });
