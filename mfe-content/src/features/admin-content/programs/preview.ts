import { programOf, type HueName, type Language, type Program } from '@pulso/shared';
import type { Values } from '../../../kinds';
import type { Preview } from '../../../preview/preview-editor';
import { inLanguage } from '../../../words';

/** No owner can choose this address, so the draft never stands on another page. */
const PATH = '/draft_program';

function programFrom(slug: string, language: Language, values: Values): Program {
  const texts = <Stem extends string>(item: Values, ...stems: Stem[]) =>
    Object.fromEntries(stems.map((stem) => [stem, inLanguage(language, item, stem)])) as Record<Stem, string>;
  const listed = <Stem extends string>(column: string, ...stems: Stem[]) =>
    ((values[column] ?? []) as Values[]).map((entry) => texts(entry, ...stems));
  return {
    slug,
    path: PATH,
    otherPaths: [],
    hue: values.hue as HueName,
    ...texts(values, 'name', 'title', 'eyebrow', 'teaser', 'lead', 'audience', 'button'),
    ...texts(values, 'promise', 'choice', 'bring', 'arrive', 'after', 'caution', 'closing'),
    figures: listed('figures', 'value', 'label'),
    benefits: listed('benefits', 'title', 'body'),
    classTypes: listed('class_types', 'name', 'tag', 'body'),
  };
}

/** A program that is not saved yet has no key, and so no picture slot. */
export const programPreview = (slug = ''): Preview => ({
  path: PATH,
  slots: [`program:${slug}`],
  revise(content, language, values) {
    const [draft, published] = [programFrom(slug, language, values), programOf(content, slug)];
    const programs = published
      ? content.programs.map((each) => (each === published ? draft : each))
      : [...content.programs, draft];
    return { ...content, programs };
  },
});
