import type {
  Content,
  Language,
  LazyComponent,
  MessageSource,
  PageRoute,
  Remote,
  RemoteDirectory,
  RemoteRoute,
} from '@pulso/shared';
import { addTranslations, createStore } from '@pulso/shared/providers';
import type { i18n } from 'i18next';
import type { ComponentType } from 'react';
import { matchPath } from 'react-router-dom';
import { checkRemote } from './check-remote';
import { ownerOf } from './owner';
import { withinTimeout } from './patience';
import { reportPreloadError } from './preload-error';

export interface RemoteSource {
  directory(): RemoteDirectory;
  /** Resolves to the remote's exposed module. */
  load(app: string): Promise<unknown>;
  /** Whether the site has moved on from the release of an app that this tab has. Rejects if the site does not answer. */
  isReplaced?(app: string): Promise<boolean>;
}

/** One part of the screen that a remote fills: the page at a path, or a named fragment. */
export interface Target {
  app: string;
  /** A path starts with a slash; a fragment's name does not. */
  part: string;
  language: Language;
  content: Content;
}

export interface Resolution {
  remote?: Remote;
  /** Null once the remote is known to have no such page. */
  route?: RemoteRoute | null;
  params?: Record<string, string | undefined>;
  Component?: ComponentType;
  isReady: boolean;
}

export const isPage = (route: RemoteRoute | null | undefined): route is PageRoute => Boolean(route && 'load' in route);

function findRoute(remote: Remote, { part, content }: Target): Pick<Resolution, 'route' | 'params'> {
  for (const route of remote.routes) {
    const match = matchPath({ path: route.path, caseSensitive: true }, part);
    if (match && (!isPage(route) || (route.paths?.(content).includes(part) ?? true)))
      return { route, params: match.params };
    const redirectTo = isPage(route) && route.moves?.(content)[part];
    if (redirectTo) return { route: { path: part, redirectTo } };
  }
  return { route: null };
}

interface Part extends Pick<Resolution, 'route' | 'params'> {
  load?: LazyComponent;
  /** The namespaces that it needs, where that is fewer than all. */
  text?: MessageSource[];
}

function findPart(remote: Remote, target: Target): Part {
  if (!target.part.startsWith('/')) return { load: remote.fragments[target.part] };
  const found = findRoute(remote, target);
  return isPage(found.route) ? { ...found, load: found.route.load, text: found.route.text } : found;
}

const wordsKey = (app: string, language: Language, only?: MessageSource[]): string =>
  `${app} ${language} ${only?.map(({ namespace }) => namespace).join() ?? '*'}`;

/** Loads what areas need, and answers at once for what is loaded, so that rendering never suspends. */
export class Composer {
  /** Changes whenever anything has loaded or failed. */
  readonly changes = createStore(0);
  private readonly remotes = new Map<string, Remote>();
  private readonly translated = new Set<string>();
  private readonly components = new Map<LazyComponent, ComponentType>();
  private readonly failures = new Map<string, unknown>();
  private readonly underWay = new Map<string, Promise<void>>();

  constructor(
    private readonly source: RemoteSource,
    private readonly i18n: i18n,
  ) {}

  pageTarget(path: string, language: Language, content: Content): Target | undefined {
    const app = ownerOf(this.source.directory(), path);
    return app ? { app, part: path, language, content } : undefined;
  }

  fragmentTarget(name: string, language: Language, content: Content): Target {
    const [app = '', part = ''] = name.split('/');
    return { app, part, language, content };
  }

  isSignedInOnly({ app }: Target): boolean {
    return this.source.directory()[app]?.signedInOnly ?? false;
  }

  resolve(target: Target): Resolution {
    const remote = this.remotes.get(target.app);
    if (!remote) return { isReady: false };
    const { load, text, ...found } = findPart(remote, target);
    if (!this.hasWords(target.app, target.language, text)) return { isReady: false };
    const Component = load && this.components.get(load);
    return { remote, ...found, Component, isReady: !load || Boolean(Component) };
  }

  failureOf(target: Target): unknown {
    return this.failures.get(`${target.app} ${target.part}`);
  }

  /** Never rejects: a failure is kept for the area to show. */
  prepare(target: Target): Promise<void> {
    if (this.resolve(target).isReady) return Promise.resolve();
    const key = `${target.app} ${target.part}`;
    const running = this.underWay.get(`${key} ${target.language}`);
    // It may have started from another page's content, in which this address leads nowhere.
    if (running) return running.then(() => (this.failureOf(target) ? undefined : this.prepare(target)));
    return this.once(`${key} ${target.language}`, async () => {
      if (this.failures.delete(key)) this.announce();
      try {
        await this.load(target).catch(reportPreloadError);
      } catch (error) {
        this.failures.set(key, error);
      }
      this.announce();
    });
  }

  /** Tries a failed area again in place, which keeps the rest of the screen as it is. */
  async retry(target: Target): Promise<void> {
    await this.prepare(target);
    if (this.failureOf(target)) await this.reloadIfReplaced(target.app);
  }

  /**
   * A release that was replaced may be gone for good, and its successor may need another shell, so only a full load helps.
   * Call it on a person's press and never by itself, so that it cannot loop.
   */
  async reloadIfReplaced(app: string): Promise<void> {
    if (await this.source.isReplaced?.(app).catch(() => false)) location.reload();
  }

  /** The fragments that a page is published with. */
  async prepareFragments(page: Target): Promise<void> {
    await Promise.all(this.fragmentsOf(page).map((fragment) => this.prepare(fragment)));
  }

  fragmentsOf(page: Target): Target[] {
    const { route } = this.resolve(page);
    const names = (isPage(route) && route.fragments) || [];
    return names.map((name) => this.fragmentTarget(name, page.language, page.content));
  }

  /** Gives every loaded remote a language's words, so that switching to it unmounts nothing. */
  async translateAll(language: Language): Promise<void> {
    await Promise.allSettled([...this.remotes].map(([app, remote]) => this.translate(app, remote, language)));
  }

  /** Fetches every remote that has a public page. */
  publicRemotes(): Promise<Remote[]> {
    const apps = Object.entries(this.source.directory()).flatMap(([app, { signedInOnly }]) =>
      signedInOnly ? [] : app,
    );
    return Promise.all(apps.map((app) => this.remoteOf(app)));
  }

  /** Fetches every remote, and leaves out those that fail. */
  async reachableRemotes(): Promise<Record<string, Remote>> {
    await Promise.allSettled(Object.keys(this.source.directory()).map((app) => this.remoteOf(app)));
    return Object.fromEntries(this.remotes);
  }

  private async load(target: Target): Promise<void> {
    const remote = await this.remoteOf(target.app);
    const { load, text } = findPart(remote, target);
    const parts = Promise.all([
      this.translate(target.app, remote, target.language, text),
      load?.().then((loaded) => this.components.set(load, loaded.default)),
    ]);
    // Timed from here, so that the bundler has given up on a hung script by the time that a retry is offered.
    await withinTimeout(target.app, parts);
  }

  private async remoteOf(app: string): Promise<Remote> {
    if (!this.remotes.has(app)) {
      await this.once(app, async () => {
        this.remotes.set(app, checkRemote(app, await withinTimeout(app, this.source.load(app))));
      });
    }
    return this.remotes.get(app) as Remote;
  }

  private hasWords(app: string, language: Language, only?: MessageSource[]): boolean {
    return this.translated.has(wordsKey(app, language)) || this.translated.has(wordsKey(app, language, only));
  }

  private async translate(app: string, remote: Remote, language: Language, only?: MessageSource[]): Promise<void> {
    if (this.hasWords(app, language, only)) return;
    addTranslations(this.i18n, language, await remote.translations(language, only));
    this.translated.add(wordsKey(app, language, only));
    this.announce();
  }

  private once(key: string, work: () => Promise<void>): Promise<void> {
    const running = this.underWay.get(key) ?? work().finally(() => this.underWay.delete(key));
    this.underWay.set(key, running);
    return running;
  }

  private announce(): void {
    this.changes.set(this.changes.current() + 1);
  }
}
