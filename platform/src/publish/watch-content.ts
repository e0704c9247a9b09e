import { reasonOf } from '@pulso/backend/refusal';
import type { PublishStatus } from '@pulso/shared';
import { wallClock } from '@pulso/shared/format/calendar';
import { log, logFault } from '../log';
import type { ContentSource } from './content-source';
import type { Pace } from './pace';
import { publish } from './publish';
import { changingSite, liveSite, requireLiveSite } from './site-store';

const CHECK_MS = 700;
const RETRY_MS = 10_000;

export interface WatchReport {
  failure?: PublishStatus['failure'];
  /** As of the last time that it was asked. */
  backend: 'unknown' | 'up' | 'away';
}

export interface ContentWatch {
  report(): WatchReport;
  stop(): void;
}

async function publishIfChanged(dataDir: string, source: ContentSource): Promise<boolean> {
  const [content, functions] = [await source.read(), await source.functions().catch(() => undefined)];
  return changingSite(dataDir, async () => {
    const site = requireLiveSite(dataDir);
    const latest = { content, functions: functions ?? site.functions };
    if (JSON.stringify(latest) === JSON.stringify({ content: site.content, functions: site.functions })) return false;
    await publish(dataDir, { ...site, ...latest });
    log(`Published revision ${content.en.revision}.`);
    return true;
  });
}

/** Republishes whenever the database's content differs from the live site's. A failure keeps the last good site. */
export function watchContent(dataDir: string, source: ContentSource, pace: Pace): ContentWatch {
  let failure: (PublishStatus['failure'] & { at: number }) | undefined;
  let backend: WatchReport['backend'] = 'unknown';
  // A revision says nothing until then: it may be another project's, or the same one's before a migration.
  // Nor does it say that a day has ended, which ends its events and moves the timetable on.
  let comparedOn: string | undefined;
  let timer: NodeJS.Timeout | undefined;

  async function askRevision(): Promise<number | undefined> {
    try {
      const revision = await source.revision();
      if (backend === 'away') log('The backend answers again.');
      backend = 'up';
      return revision;
    } catch (error) {
      if (backend !== 'away' && timer) logFault(`Pages stay as they were last published. ${reasonOf(error)}`);
      backend = 'away';
      return undefined;
    }
  }

  async function check(): Promise<void> {
    const revision = await askRevision();
    // While the backend is down nobody can edit, so there is no failure to report.
    if (revision === undefined) return;
    const live = liveSite(dataDir)?.content.en;
    const today = wallClock(Date.now(), live?.business.timeZone ?? 'UTC').day;
    const hasCompared = comparedOn === today;
    if (hasCompared && revision === live?.revision) return (failure = undefined);
    if (failure?.revision === revision && Date.now() - failure.at < RETRY_MS) return;
    try {
      // One edit is seldom the last.
      if ((await publishIfChanged(dataDir, source)) && hasCompared) pace.notice('editing');
      [failure, comparedOn] = [undefined, today];
    } catch (error) {
      if (failure?.reason !== reasonOf(error))
        logFault(`Publishing failed, so the last good site stays: ${reasonOf(error)}`);
      failure = { revision, reason: reasonOf(error), at: Date.now() };
    }
  }

  async function comeBy(): Promise<void> {
    if (pace.takeTurn()) await check();
    timer &&= setTimeout(comeBy, CHECK_MS);
  }

  timer = setTimeout(comeBy, CHECK_MS);
  return {
    report: () => ({ backend, failure: failure && { revision: failure.revision, reason: failure.reason } }),
    stop() {
      clearTimeout(timer);
      timer = undefined;
    },
  };
}
