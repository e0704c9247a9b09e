import type { Content, Language, Lists } from '@pulso/shared';
import type { SiteInput } from '@pulso/shared/contract/site';
import { isPage, type Composer, type Target } from '../compose/composer';
import { additionFor, commonPart, withAddition } from '../content/portions';

/** What a page is rendered from, and the files that give a browser the very same. With no files it is all of the content. */
export interface PageContent {
  content: Content;
  files?: string[];
}

function pickOf(composer: Composer, target: Target): Partial<Lists> | undefined {
  const { remote, route, params = {} } = composer.resolve(target);
  const uses = isPage(route) ? route.uses : remote?.fragmentUses?.[target.part];
  return uses?.(target.content, params);
}

/** Returns a function that publishes the content of a page, given its areas. */
export function contentPublisher(
  { content: all, keepContent }: SiteInput,
  language: Language,
  composer: Composer,
): (targets: Target[]) => Promise<PageContent> {
  const whole = all[language];
  if (!keepContent) return async () => ({ content: whole });
  const common = commonPart(whole);
  let keeping: Promise<string> | undefined;
  return async (targets) => {
    const picks = targets.map((target) => pickOf(composer, target));
    if (!picks.every((pick) => pick !== undefined)) return { content: whole };
    const commonFile = await (keeping ??= keepContent(common));
    const addition = additionFor(whole, picks);
    if (!addition) return { content: common, files: [commonFile] };
    return { content: withAddition(common, addition), files: [commonFile, await keepContent(addition)] };
  };
}
