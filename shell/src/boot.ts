import type { Language, RemoteDirectory } from '@pulso/shared';

/** What a published page tells its scripts. It names the very releases that the page was rendered from. */
export interface Boot {
  remotes: RemoteDirectory;
  /** The address of the content in each language. */
  content: Record<Language, string>;
  renderedAt: number;
  /** The address that the HTML shows in full. Absent when the page is only a frame for scripts to fill. */
  rendered?: string;
  scripts: string[];
  preloads: string[];
  siteUrl: string;
  worksOffline: boolean;
}

export const readBoot = (): Boot => JSON.parse(document.getElementById('boot')?.textContent ?? '') as Boot;
