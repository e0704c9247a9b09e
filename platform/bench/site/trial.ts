import type { Browser } from 'playwright-core';
import type { RunningSite } from '../../trial/start-site';

export const builds = ['ours', 'noScript', 'singleApp'] as const;
export type Build = (typeof builds)[number];

/** What each part of the benchmark is given. */
export interface Trial {
  site: RunningSite;
  browser: Browser;
  /** Where each build is served. The first call builds the single app. */
  urls(): Promise<Record<Build, string>>;
  runs: number;
  /** The pages that Lighthouse and the layout shift measure visit. */
  paths: string[];
}
