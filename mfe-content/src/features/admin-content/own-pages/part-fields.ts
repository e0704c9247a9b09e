import type { SectionType } from '@pulso/shared';
import { isDay } from '@pulso/shared/format/calendar';
import { link, phone } from '../../../editing/contact-codecs';
import { line, paragraphs, type Codec } from '../../../editing/codecs';
import type { Draft } from '../../../editing/draft';
import { Fault } from '../../../editing/fault';
import { field, translated, type Control, type Field, type Option } from '../../../editing/fields';
import type { ListType } from './parts';
import type { Translate } from './text';

/** What the fields of a section need to know. */
export interface Setting {
  t: Translate;
  today: string;
  /** The pages that a button may lead to. `isOff` ones are not on the site now. */
  destinations: (Option & { isOff?: boolean })[];
}

const area = (rows: number): Control => ({ type: 'area', rows, fitsText: true });

const day = (earliest = ''): Codec<string> => ({
  write: (value) => value,
  read(text) {
    if (text && !(isDay(text) && text.startsWith('2'))) throw new Fault('notDay');
    if (text && text < earliest) throw new Fault('endsBeforeStart');
    return text;
  },
});

const outside = {
  tel: { codec: phone, scheme: 'tel:', control: { type: 'tel' } },
  https: { codec: link, scheme: '', control: { type: 'url' } },
} as const;

const isOutside = (choice = ''): choice is keyof typeof outside => choice in outside;

/** A phone number or a web address is chosen as a kind, and then typed. */
export const choiceOf = (stored: unknown): string => String(stored ?? '').replace(/^(tel|https):.*/, '$1');

function buttonRows({ t, destinations }: Setting, { link: choice = '' }: Draft): Field[][] {
  const chosen = destinations.find(({ value }) => value === choice);
  const isGone = choice !== '' && !isOutside(choice) && !chosen;
  const options = [
    { value: '', label: t('button.none') },
    ...destinations,
    ...(isGone ? [{ value: choice, label: t('button.gone') }] : []),
    { value: 'tel', label: t('button.tel') },
    { value: 'https', label: t('button.https') },
  ];
  const destination: Field = {
    ...field('link', t('button.link'), { write: choiceOf, read: () => (isOutside(choice) ? '' : choice) }),
    control: { type: 'select', options },
    warn: () => (isGone || chosen?.isOff ? t('button.hidden') : undefined),
  };
  if (!choice) return [[destination]];
  const label = translated('button', t('button.label'), line(40), { isRequired: true });
  if (!isOutside(choice)) return [[destination], label];
  const { codec, scheme, control } = outside[choice];
  const typed: Field = {
    name: choice,
    label: t(`button.typed.${choice}`),
    control,
    isRequired: true,
    show: (values) => codec.write(String(values.link).slice(scheme.length)),
    parse: (text) => ({ link: scheme + codec.read(text) }),
  };
  return [[destination], [typed], label];
}

export function sectionRows(setting: Setting, type: SectionType, typed: Draft): Field[][] {
  const { t } = setting;
  const isProse = type === 'text' || type === 'picture';
  return [
    translated('heading', t('fields.heading'), line(120)),
    translated('body', t(isProse ? 'fields.text' : 'fields.introduction'), paragraphs(5000), {
      control: area(isProse ? 6 : 2),
      hint: isProse ? t('hints.text') : undefined,
    }),
    ...(isProse || type === 'call' ? buttonRows(setting, typed) : []),
  ];
}

export function itemRows({ t }: Setting, type: ListType, typed: Draft): Field[][] {
  const title = translated('title', t(`items.${type}.title`), line(200));
  if (type === 'gallery') return [title];
  const body = translated('body', t(`items.${type}.body`), paragraphs(2000), { control: area(3) });
  if (type === 'questions') return [title, body];
  const [date, time] = [{ control: { type: 'date' } }, { control: { type: 'time' } }] as const;
  return [
    title,
    [
      field('day', t('fields.day'), day(), date),
      field('last_day', t('fields.lastDay'), day(typed.day), { ...date, hint: t('hints.lastDay') }),
      field('starts', t('fields.starts'), line(5), { ...time, isRequired: Boolean(typed.ends) }),
      field('ends', t('fields.ends'), line(5), time),
    ],
    [field('place', t('fields.place'), line(200), { hint: t('hints.place') })],
    body,
  ];
}

/** Why visitors would not see a question or an event as it stands. */
export function whyUnseen({ t, today }: Setting, type: ListType, typed: Draft): string | undefined {
  const has = (stem: string): boolean => Boolean(typed[`${stem}_en`]?.trim() || typed[`${stem}_es`]?.trim());
  if (type === 'questions') return has('title') && has('body') ? undefined : t('unseen.unanswered');
  if (type === 'gallery') return undefined;
  if (!has('title') || !typed.day) return t('unseen.undated');
  return (typed.last_day || typed.day) < today ? t('unseen.past') : undefined;
}
