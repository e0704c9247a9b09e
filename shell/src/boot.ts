import type { RemoteDirectory } from '@pulso/shared';
import type { PageNeeds } from './offline/plan';

/** What a published page tells its scripts. It names the very releases that the page was rendered from. */
export interface Boot extends PageNeeds {
  remotes: RemoteDirectory;
  renderedAt: number;
  /** Whose content `ownContent` is. The not-found page answers under any other address. */
  address?: string;
  /** The address that the HTML shows in full. Absent when the page is only a frame for scripts to fill. */
  rendered?: string;
  siteUrl: string;
  worksOffline: boolean;
  /** Set in the frame of an editor. */
  isPreview?: boolean;
}

export const readBoot = (): Boot => JSON.parse(document.getElementById('boot')?.textContent ?? '') as Boot;
