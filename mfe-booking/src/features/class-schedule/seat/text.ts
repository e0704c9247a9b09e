import { defineText } from '@pulso/shared';

/** The schedule's route leaves these out, and they come with the class dialog's code. */
export const seatText = defineText('booking-seat', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});

export const { useText: useSeatText } = seatText;
