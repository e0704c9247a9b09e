import { defineRemote } from '@pulso/shared';
import { challengeText } from './challenge/text';
import { dashboardText } from './features/class-schedule/dashboard/text';
import { earlyScript } from './features/class-schedule/early/early-script';
import { seatText } from './features/class-schedule/seat/text';
import { pricingText } from './features/pricing/text';
import { fragments, fragmentUses, routes } from './routes';
import { text } from './text';

export default defineRemote({
  text: [text, seatText, dashboardText, challengeText, pricingText],
  routes,
  fragments,
  fragmentUses,
  inlineScripts: [earlyScript],
  outlines: () => import('./outlines'),
});
