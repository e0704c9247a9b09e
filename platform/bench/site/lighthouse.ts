import { median } from '../median';
import { audit, launchAuditor, type Audit } from './audit';
import { report, type Report } from './report';
import { builds, type Build, type Trial } from './trial';

type Audits = Record<Build, Audit[]>;

const lcp = (build: Build) => (audits: Audits) => median(audits[build].map(({ lcpMs }) => lcpMs));
const lcpAgainst = (rival: Build) => (audits: Audits) => lcp('ours')(audits) / lcp(rival)(audits);
const score =
  (id: string, build: Build = 'ours') =>
  (audits: Audits) =>
    median(audits[build].flatMap(({ scores }) => scores[id] ?? []));

/** Lighthouse's view of each page in each build. The builds take turns, so that a busy moment slows them alike. */
export async function measureLighthouse({ urls, runs, paths }: Trial): Promise<Report> {
  const served = await urls();
  const measured = new Map<string, Audits>();
  const auditor = await launchAuditor();
  try {
    for (const path of paths) {
      const audits: Audits = { ours: [], noScript: [], singleApp: [] };
      // The categories other than performance do not vary, so one run of them is enough.
      for (let run = 0; run < runs; run++)
        for (const build of builds)
          audits[build].push(await audit(served[build] + path, auditor.port, build === 'ours' && run === 0));
      measured.set(`\`${path}\``, audits);
    }
  } finally {
    auditor.kill();
  }

  const { table, misses } = report(measured, [
    { name: 'LCP, ours (ms)', of: lcp('ours') },
    { name: 'LCP, no scripts (ms)', of: lcp('noScript') },
    { name: 'LCP, single app (ms)', of: lcp('singleApp') },
    { name: 'Ours ÷ no scripts', of: lcpAgainst('noScript'), digits: 2, most: 1.05 },
    { name: 'Ours ÷ single app', of: lcpAgainst('singleApp'), digits: 2, most: 0.65 },
    { name: 'Performance', of: score('performance'), least: 99 },
    { name: 'Performance, no scripts', of: score('performance', 'noScript') },
    { name: 'Performance, single app', of: score('performance', 'singleApp') },
    { name: 'Accessibility', of: score('accessibility'), least: 100 },
    { name: 'Best practices', of: score('best-practices'), least: 100 },
    { name: 'SEO', of: score('seo'), least: 100 },
    { name: 'CLS', of: ({ ours }) => median(ours.map(({ cls }) => cls)), digits: 3, most: 0.02 },
  ]);
  const faults = [...measured].flatMap(([page, { ours }]) =>
    ours.flatMap((run) => run.faults).map((id) => `${page} fails the audit ${id}`),
  );
  return { table, misses: [...misses, ...faults] };
}
