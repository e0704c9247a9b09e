import { useFormat, useLanguage } from '@pulso/shared';
import { useText } from '../text';
import { trailOf, type Area } from './areas';
import type { SlotFacts } from './media-file';
import { isDraftSlot } from './own-page-slots';

const MEGABYTE = 1024 * 1024;

export const pageSlots = [
  'logo',
  'home-hero',
  'home-video',
  'home-about',
  'home-transformation',
  'menu-hero',
  'about-hero',
  'about-story',
  'challenge-hero',
] as const;

export interface Wording {
  size(bytes: number | null): string;
  place(area: Area, folder: string): string;
  slot(facts: SlotFacts): string;
}

export function useWording(): Wording {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  return {
    size(bytes) {
      if (bytes === null) return t('unknownSize');
      // A small file is not an empty one.
      const megabytes = bytes === 0 ? 0 : Math.max(bytes / MEGABYTE, 0.01);
      return `${format.number(megabytes, { minimumFractionDigits: 2, maximumFractionDigits: 2 })} MB`;
    },
    place: (area, folder) => [t(`areas.${area}.name`), ...trailOf(folder).map(({ name }) => name)].join(' / '),
    slot({ slot, name }) {
      if (name && isDraftSlot(slot)) return t('slots.inDraft', { name: name[language] });
      const page = pageSlots.find((each) => each === slot);
      return page ? t(`slots.names.${page}`) : (name?.[language] ?? slot);
    },
  };
}
