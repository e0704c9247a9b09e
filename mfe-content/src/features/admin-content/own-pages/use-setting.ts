import { useContent, useLanguage, useNow } from '@pulso/shared';
import { wallClock } from '@pulso/shared/format/calendar';
import { inLanguage } from '../../../words';
import type { LivePage, Page } from './api';
import type { Setting } from './part-fields';
import { useText } from './text';

const fixedPages = {
  home: '/',
  schedule: '/class-schedule',
  pricing: '/pricing',
  menu: '/menu',
  contact: '/contact',
  about: '/about',
  coaches: '/coaches',
  challenge: '/challenge',
  signUp: '/account/sign-up',
};

export function useSetting(others: Page[], live: LivePage[]): Setting {
  const t = useText();
  const language = useLanguage();
  const { business, programs, rules } = useContent();
  return {
    t,
    today: wallClock(useNow(), business.timeZone).day,
    destinations: [
      ...Object.entries(fixedPages).map(([name, value]) => ({
        value,
        label: t(`destinations.${name as keyof typeof fixedPages}`),
        isOff: value === fixedPages.pricing && !rules.sellsPasses,
      })),
      ...programs.map(({ slug, name }) => ({ value: `program:${slug}`, label: name })),
      ...others.map((page) => ({
        value: `page:${page.id}`,
        label: inLanguage(language, page, 'name'),
        isOff: !live.some(({ id }) => id === page.id),
      })),
    ],
  };
}
