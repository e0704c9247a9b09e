import { defineText } from '@pulso/shared';

export const dashboardText = defineText('booking-dashboard', {
  en: () => import('./locales/en.json'),
  es: () => import('./locales/es.json'),
});

export const { useText: useDashboardText } = dashboardText;
