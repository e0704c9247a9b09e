import { launch, type LaunchedChrome } from 'chrome-launcher';
import lighthouse from 'lighthouse';
import { chromiumPath, quietFlags } from '../../trial/chromium';

export interface Audit {
  lcpMs: number;
  cls: number;
  /** Out of 100, by Lighthouse's category id. */
  scores: Record<string, number>;
  /** The audits that cost points outside performance. */
  faults: string[];
}

/** A browser for Lighthouse alone: a second debugger on the page would slow the very scripts that are being timed. */
export function launchAuditor(): Promise<LaunchedChrome> {
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return launch({ chromePath: chromiumPath(), chromeFlags: ['--headless', '--disable-gpu', ...quietFlags, ...asRoot] });
}

/** One Lighthouse run with its mobile defaults, in the browser that listens on the port. */
export async function audit(url: string, port: number, isWhole: boolean, retries = 2): Promise<Audit> {
  const onlyCategories = isWhole ? ['performance', 'accessibility', 'best-practices', 'seo'] : ['performance'];
  // These are diagnostics that no score counts, and they take most of a run's time.
  const skipAudits = [
    'bf-cache',
    'unused-javascript',
    'legacy-javascript',
    'duplicated-javascript',
    'script-treemap-data',
    'screenshot-thumbnails',
  ];
  const result = await lighthouse(url, {
    port,
    logLevel: 'error',
    onlyCategories,
    skipAudits,
    disableFullPageScreenshot: true,
  });
  // Now and then the browser loses the start of a trace. Such a run has no figures to keep.
  if (result?.lhr.runtimeError && retries > 0) return audit(url, port, isWhole, retries - 1);
  if (!result || result.lhr.runtimeError)
    throw new Error(`Lighthouse failed on ${url}: ${result?.lhr.runtimeError?.message}`);
  const { audits, categories } = result.lhr;
  const counted = Object.values(categories).flatMap(({ id, auditRefs }) =>
    id === 'performance' ? [] : auditRefs.filter(({ weight }) => weight > 0),
  );
  return {
    lcpMs: audits['largest-contentful-paint']?.numericValue ?? NaN,
    cls: audits['cumulative-layout-shift']?.numericValue ?? NaN,
    scores: Object.fromEntries(Object.values(categories).map(({ id, score }) => [id, Math.round((score ?? 0) * 100)])),
    faults: counted.filter(({ id }) => (audits[id]?.score ?? 1) < 1).map(({ id }) => id),
  };
}
