import type { Row } from '@pulso/backend/database';
import { line, lines, optional, paragraphs, ticks, whole, yesOrNo, type Codec } from '../../editing/codecs';
import { field, numeric, translated, type Control, type FieldGroup, type Option } from '../../editing/fields';
import { freeSlug, slugOf } from '../../editing/slug';
import type { Values } from '../../kinds';
import { describeList, type List } from '../../lists/list';
import { inLanguage, type Words } from '../../words';

type Coach = Row<'coaches'>;

const shortList: Control = { type: 'area', rows: 3 };
const address: Codec<string> = { write: (slug) => slug, read: (text) => line(80).read(slugOf(text)) };

/** A real coach's address survives a change of name, so links keep working. A sample coach's goes with the made-up name. */
export function completeCoach({ trainer_id, ...changes }: Values, others: Coach[], coach?: Coach): Values {
  const needsAddress = changes.slug === '' || (coach?.is_sample && 'name' in changes && !('slug' in changes));
  const taken = others.map(({ slug }) => slug);
  return {
    ...changes,
    ...(needsAddress && { slug: freeSlug(String(changes.name ?? coach?.name), taken) }),
    ...(trainer_id != null && { trainer_id }),
  };
}

function coachGroups(
  { t, language }: Words,
  accounts: Option[],
  programs: Row<'programs'>[],
  coach?: Coach,
): FieldGroup[] {
  const hint = t('hints.onePerLine');
  const isLinkKnown = !coach?.user_id || accounts.some(({ value }) => value === coach.user_id);
  const accountOptions = [
    { value: '', label: t('fields.noAccount') },
    ...(isLinkKnown ? [] : [{ value: String(coach?.user_id), label: t('fields.formerAccount') }]),
    ...accounts,
  ];
  return [
    {
      rows: [
        [field('name', t('fields.name'), line(250), { isRequired: true })],
        translated('title', t('fields.title'), line(200)),
        translated('bio', t('fields.bio'), paragraphs(5000), {
          control: { type: 'area', rows: 8 },
          hint: t('hints.bio'),
        }),
        translated('badges', t('fields.badges'), lines, { control: shortList, hint }),
        translated('specialties', t('fields.specialties'), lines, { control: shortList, hint }),
        [field('certifications', t('fields.certifications'), lines, { control: shortList, hint })],
        [
          field('programs', t('fields.programs'), ticks, {
            control: {
              type: 'ticks',
              options: programs.map((program) => ({
                value: program.slug,
                label: inLanguage(language, program, 'name'),
              })),
            },
          }),
        ],
        [field('is_published', t('fields.is_published'), yesOrNo, { control: { type: 'tick' } })],
      ],
    },
    {
      title: t('fields.links'),
      rows: [
        [
          field('user_id', t('fields.user_id'), optional(line(36)), {
            control: { type: 'select', options: accountOptions },
            hint: t('hints.user_id'),
          }),
        ],
        [
          field('slug', t('fields.slug'), address, { hint: t('hints.slug') }),
          field('trainer_id', t('fields.trainer_id'), optional(whole(1, 999_999_999_999)), {
            control: numeric,
            hint: t('hints.trainer_id'),
            isRequired: coach !== undefined,
          }),
        ],
      ],
    },
  ];
}

export const coachList = (words: Words, accounts: Option[], programs: Row<'programs'>[]): List =>
  describeList({
    kind: 'coaches',
    groups: (coach) => coachGroups(words, accounts, programs, coach),
    defaults: { is_published: true },
    visibility: { column: 'is_published', whenShown: true },
    complete: completeCoach,
    summarise: (coach) => ({
      name: coach.name,
      detail: inLanguage(words.language, coach, 'title'),
      slot: `coach:${coach.slug}`,
    }),
  });
