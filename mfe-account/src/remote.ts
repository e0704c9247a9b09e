import { defineRemote } from '@pulso/shared';
import { bookingsText } from '@pulso/shared/forms';
import { loyaltyText } from './features/loyalty/text';
import { remindersText } from './features/reminders/text';
import { fragments, fragmentUses, routes } from './routes';
import { text } from './text';

export default defineRemote({
  text: [text, loyaltyText, remindersText, bookingsText],
  routes,
  fragments,
  fragmentUses,
});
