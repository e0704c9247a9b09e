import type { Language } from '@pulso/shared';
import type { Boot } from '../boot';
import { isPage, type Composer, type Target } from '../compose/composer';
import type { AppFiles, SiteInput } from '@pulso/shared/contract/site';

const LENT_QUERIES = './src/compose/lent-queries.tsx';

const scriptsOf = ({ base, lazy }: AppFiles, sources: string[]): string[] =>
  sources.flatMap((source) => lazy[source] ?? []).map((script) => base + script);

const entryOf = ({ base, entry }: AppFiles): string[] => entry.map((script) => base + script);

/** A Node build names its modules by path, so a loader's text says which source file it imports. */
const importedBy = ({ lazy }: AppFiles, ...loaders: unknown[]): string[] =>
  Object.keys(lazy).filter((source) => loaders.some((loader) => String(loader).includes(`"${source}"`)));

const localesIn = ({ lazy }: AppFiles, language: Language): string[] =>
  Object.keys(lazy).filter((source) => source.endsWith(`/${language}.json`));

function needsOf(files: AppFiles, composer: Composer, target: Target) {
  const { remote, route } = composer.resolve(target);
  const code = importedBy(files, isPage(route) ? route.load : remote?.fragments[target.part]);
  const text = isPage(route) && route.text;
  const locales = text
    ? [
        `../shared/src/locales/${target.language}.json`,
        ...importedBy(files, ...text.map((each) => each.files?.[target.language])),
      ]
    : localesIn(files, target.language);
  return {
    scripts: [...entryOf(files), ...scriptsOf(files, [...locales, ...code])],
    hasQueries: code.some((source) => !files.withoutQueries?.includes(source)),
  };
}

/** Every script that a page will ask for, so they can be fetched side by side and not one after another. */
export function scriptsFor(
  input: SiteInput,
  composer: Composer,
  language: Language,
  targets: Target[],
): Pick<Boot, 'scripts' | 'preloads'> {
  const shell = input.files.shell as AppFiles;
  const parts = targets.map((target) => needsOf(input.files[target.app] as AppFiles, composer, target));
  const hasQueries = parts.some((part) => part.hasQueries);
  const own = [
    ...localesIn(shell, language),
    ...Object.keys(shell.lazy).filter((source) => source.startsWith('./src/startup/')),
    ...(hasQueries ? [LENT_QUERIES] : []),
  ];
  return {
    scripts: entryOf(shell),
    preloads: [...new Set([...scriptsOf(shell, own), ...parts.flatMap(({ scripts }) => scripts)])],
  };
}
