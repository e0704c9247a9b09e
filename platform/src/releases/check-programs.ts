import { Refusal } from '@pulso/backend/refusal';
import type { Program } from '@pulso/shared';
import { contractFault } from '@pulso/shared/contract/version';

const FIXED = ['dance-fitness', 'hiit', 'hotworx', 'step-class', 'strength-training'];

/** For each app that shows classes or coaches, the last contract under which it had those five built in. */
const lastFixed: Record<string, string> = {
  'mfe-marketing': '1.1',
  'mfe-booking': '1.1',
  'mfe-studio': '1.1',
  'mfe-staff': '1.0',
};

/**
 * Such a release fails on a class of any other program, and only in the browser, where no render would notice.
 * `contracts` is each live remote's version. Content that was published before programs were rows lists none.
 */
export function checkPrograms(contracts: Record<string, unknown>, programs: Pick<Program, 'slug'>[] | undefined): void {
  if (!programs || String(programs.map(({ slug }) => slug).sort()) === String(FIXED)) return;
  const behind = Object.entries(lastFixed).flatMap(([app, last]) => (contractFault(contracts[app], last) ? [] : app));
  if (behind.length > 0)
    throw new Refusal(
      `The programs are no longer the sample's five, which are all that an earlier release of ${behind.join(', ')} knows. ` +
        `Use a current one: npm run deploy -- ${behind.join(' ')}`,
    );
}
