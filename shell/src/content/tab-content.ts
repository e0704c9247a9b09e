import { addressIn, splitAddress, type Content } from '@pulso/shared';
import { CONTENT_INDEX_FILE, type ContentIndex } from '@pulso/shared/contract/content-index';
import { fetchJson } from '@pulso/shared/providers';
import type { Boot } from '../boot';
import { withAddition, type Addition } from './portions';
import { releasesIn } from './releases';

/** Fetches each page's content, and no file twice. Once a page has needed all of it, that serves every page. */
export class TabContent {
  private index: ContentIndex | undefined;
  private isWhole: boolean;
  private readonly files = new Map<string, Promise<unknown>>();
  private readonly joined = new Map<string, Content>();

  constructor(private readonly boot: Pick<Boot, 'address' | 'content' | 'ownContent' | 'remotes'>) {
    this.isWhole = !boot.ownContent;
  }

  /** An address's content, if that takes no request. It is the same object for as long as nothing has changed. */
  held(address: string): Content | undefined {
    return this.joined.get(String(this.filesFor(address)));
  }

  async load(address: string): Promise<Content> {
    if (!this.filesFor(address)) await this.renew(address);
    const files = this.filesFor(address) ?? [];
    const [common, addition] = (await Promise.all(files.map((url) => this.fetchOnce(url)))) as [Content, Addition?];
    // Meanwhile the tab may have learnt of newer content, or taken all of it.
    if (String(files) !== String(this.filesFor(address))) return this.load(address);
    const content = this.joined.get(String(files)) ?? (addition ? withAddition(common, addition) : common);
    this.joined.set(String(files), content);
    this.isWhole ||= files.includes(this.wholeFor(address));
    return content;
  }

  async complete(address: string): Promise<Content> {
    await this.fetchOnce(this.wholeFor(address));
    this.isWhole = true;
    return this.load(address);
  }

  /** Learns which content is live now. */
  async renew(address: string): Promise<void> {
    const url = `/${CONTENT_INDEX_FILE}`;
    const index = (await this.fetchOnce(url).finally(() => this.files.delete(url))) as ContentIndex;
    const whole = index.whole[splitAddress(address).language];
    if (whole !== this.wholeFor(address)) {
      // A staff screen keeps what it has until the newer has come, so that it can move on with no network.
      const newer = this.isWhole && this.fetchOnce(whole);
      await newer;
      // A tab can stay open through any number of edits.
      this.files.clear();
      this.joined.clear();
      if (newer) this.files.set(whole, newer);
    }
    // This tab's releases may use more than their successors do.
    this.isWhole ||= index.releases !== releasesIn(this.boot.remotes);
    this.index = index;
  }

  private wholeFor(address: string): string {
    return (this.index?.whole ?? this.boot.content)[splitAddress(address).language];
  }

  /** Nothing, while only the index could say. */
  private filesFor(address: string): string[] | undefined {
    const whole = [this.wholeFor(address)];
    if (this.isWhole) return whole;
    if (!this.index) return address === this.boot.address ? this.boot.ownContent : undefined;
    const { pages } = this.index;
    return pages[address] ?? pages[addressIn(splitAddress(address).language, '/404')] ?? whole;
  }

  private fetchOnce(url: string): Promise<unknown> {
    const file =
      this.files.get(url) ??
      fetchJson(url).catch((error: unknown) => {
        this.files.delete(url);
        throw error;
      });
    this.files.set(url, file);
    return file;
  }
}
