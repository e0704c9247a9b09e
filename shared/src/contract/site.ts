import type { Content } from '../content/content';
import type { Language } from './language';
import type { RemoteDirectory } from './remote';

/** The terms between the publisher and a shell release. Releases outlive the publisher's code, so changes only add. */
export interface SiteInput {
  siteUrl: string;
  renderedAt: number;
  content: Record<Language, Content>;
  contentUrls: Record<Language, string>;
  /** Keeps a part of the content as a file that never changes, and returns its address. Since 1.3. */
  keepContent?(part: object): Promise<string>;
  directory: RemoteDirectory;
  /** Each remote's exposed module, from its Node build. */
  modules: Record<string, unknown>;
  /** Each app's browser files, the shell's included. */
  files: Record<string, AppFiles>;
  /** The text of the shell's service worker. A shell of version 1.0.0 has none, and writes its own. */
  worker?: string;
}

export interface AppFiles {
  /** Ends with a slash. */
  base: string;
  /** The scripts that the app cannot start without. */
  entry: string[];
  /** The scripts behind each `import()`, by the path of the source file that it names. */
  lazy: Record<string, string[]>;
  /** Those of `lazy` that run without react-query. A release that does not say is taken to need it everywhere. */
  withoutQueries?: string[];
}

export interface RenderedSite {
  /** Text by path within the site. */
  files: Record<string, string>;
  redirects: Record<string, string>;
  directory: RemoteDirectory;
  /** For the Content-Security-Policy to allow by hash. */
  inlineScripts: string[];
}

export interface ShellRenderer {
  renderSite(input: SiteInput): Promise<RenderedSite>;
}
