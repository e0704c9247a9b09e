import type { Language } from '@pulso/shared';
import { decimalDollars, parseCents } from '@pulso/shared/format/money';
import type { PassType, Program } from './api';

export const classKinds = ['drop-in', 'pack', 'month', 'intro'] as const;
export const MOST_CENTS = 500_000;

export interface TypedPass {
  kind: PassType['kind'];
  nameEn: string;
  nameEs: string;
  descriptionEn: string;
  descriptionEs: string;
  price: string;
  classes: string;
  days: string;
  covers: 'all' | 'some';
  programs: string[];
  isTaxed: boolean;
  isOwn: boolean;
}

export const typedOf = (pass?: PassType): TypedPass => ({
  kind: pass?.kind ?? 'pack',
  nameEn: pass?.name_en ?? '',
  nameEs: pass?.name_es ?? '',
  descriptionEn: pass?.description_en ?? '',
  descriptionEs: pass?.description_es ?? '',
  price: pass ? decimalDollars(pass.price_cents) : '',
  classes: String(pass?.credits ?? ''),
  days: String(pass?.valid_days ?? ''),
  covers: pass?.programs.length ? 'some' : 'all',
  programs: pass?.programs ?? [],
  isTaxed: pass?.is_taxed ?? false,
  isOwn: !pass?.is_sample,
});

const numberOrNull = (typed: string): number | null => (typed.trim() ? Number(typed) : null);

export const asksForClasses = (kind: PassType['kind']): boolean => kind === 'pack' || kind === 'intro';

/** What a kind does not ask for is ignored, though it may have been typed under another. */
export function storedOf({ kind, ...typed }: TypedPass): Partial<PassType> {
  const fixedCredits = kind === 'month' ? null : 1;
  return {
    kind,
    name_en: typed.nameEn.trim(),
    name_es: typed.nameEs.trim(),
    description_en: typed.descriptionEn.trim(),
    description_es: typed.descriptionEs.trim(),
    price_cents: parseCents(typed.price),
    credits: asksForClasses(kind) ? numberOrNull(typed.classes) : fixedCredits,
    valid_days: kind === 'month' ? null : numberOrNull(typed.days),
    programs: typed.covers === 'some' ? typed.programs : [],
    is_taxed: typed.isTaxed,
    is_sample: !typed.isOwn,
  };
}

export const isPrice = (typed: string): boolean => (parseCents(typed) ?? Infinity) <= MOST_CENTS;

/** Falls back to the other language, as the site does. */
export const nameOf = (named: Pick<Program, 'name_en' | 'name_es'>, language: Language): string =>
  named[`name_${language}`] || named.name_en || named.name_es;
