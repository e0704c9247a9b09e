import { addressIn, languages } from '@pulso/shared';
import type { SiteInput } from '@pulso/shared/contract/site';
import type { OfflinePlan } from '../offline/plan';

const inBoth = (paths: string[]): string[] =>
  paths.flatMap((path) => languages.map((language) => addressIn(language, path)));

export function offlinePlan({ directory, content, contentUrls, files }: SiteInput, addresses: string[]): OfflinePlan {
  const publicApps = Object.keys(files).filter((app) => !directory[app]?.signedInOnly);
  // The built-in art is small enough to keep unasked; an owner's photos wait for a visit.
  const menuArt = Object.entries(content.en.pictures).flatMap(([slot, picture]) =>
    /^(drink:|menu-|logo)/.test(slot) && picture?.isArt ? picture.src : [],
  );
  return {
    edition: [...Object.values(contentUrls), ...Object.values(files).map(({ base }) => base)].join(' '),
    pages: [...addresses, ...inBoth(['/offline'])],
    files: ['/assets/', ...publicApps.map((app) => `/remotes/${app}/`)],
    always: [...inBoth(['/offline', '/menu']), ...menuArt],
  };
}
