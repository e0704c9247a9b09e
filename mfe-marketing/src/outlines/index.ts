import type { Outlines } from '@pulso/shared/contract/outline';
import { about } from './about';
import { coaches } from './coaches';
import { consent } from './consent';
import { contact } from './contact';
import { home } from './home';
import { privacyPolicy } from './privacy-policy';

export default {
  '/': home,
  '/about': about,
  '/coaches': coaches,
  '/contact': contact,
  '/privacy-policy': privacyPolicy,
  '/consent': consent,
} satisfies Outlines;
