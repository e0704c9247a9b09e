import { isLoopback } from '@pulso/backend/addresses';
import { fault, type Check } from './finding';

const PASS_ON = "Have the proxy or host pass on the site's own headers unchanged. An export has them in _headers.";

export const headers: Check = async function* ({ url, config, get }) {
  const isSecure = url.startsWith('https:');
  if (!isSecure && !isLoopback(new URL(url).hostname))
    yield fault('The site is not on HTTPS.', 'Put it behind Caddy, and set SITE_URL to its https:// address.');
  const sent = (await get('/', { headers: { 'accept-encoding': 'br, gzip' } })).headers;
  const wanted: Record<string, RegExp> = {
    'content-security-policy': /script-src 'self'.*frame-ancestors 'none'/,
    'x-content-type-options': /^nosniff$/,
    'referrer-policy': /strict-origin|no-referrer$|same-origin/,
    'cache-control': /no-cache|max-age=0\b/,
    ...(isSecure && { 'strict-transport-security': /max-age=[1-9]/ }),
  };
  for (const [name, pattern] of Object.entries(wanted))
    if (!pattern.test(sent.get(name) ?? ''))
      yield fault(`A page's ${name} is ${sent.get(name) ?? 'missing'}.`, PASS_ON);
  if (!sent.has('content-encoding'))
    yield fault(
      'Pages are not compressed.',
      'Let Accept-Encoding through the proxy, or turn compression on at the host.',
    );
  const policy = sent.get('content-security-policy');
  if (policy && config.supabaseUrl !== url && !policy.includes(config.supabaseUrl))
    yield fault("The pages' policy does not let them reach the backend.", 'Restart the site, or export it again.');
};
