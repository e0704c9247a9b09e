import { createRequire } from 'node:module';
import { singletons, type Singleton } from '../src/contract/singletons';

const require = createRequire(import.meta.url);

const versionOf = (name: Singleton): string =>
  (require(`${name.replace('/jsx-runtime', '')}/package.json`) as { version: string }).version;

/** The installed version of each singleton. A shell lends these; a remote asks for a compatible one. */
export const singletonVersions = Object.fromEntries(singletons.map((name) => [name, versionOf(name)])) as Record<
  Singleton,
  string
>;
