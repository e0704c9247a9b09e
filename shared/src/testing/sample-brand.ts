import { defaultPalette } from '../brand/presets';
import { brandVariables } from '../brand/variables';

export const sampleBrand = {
  brand: {
    palette: defaultPalette,
    css: brandVariables(defaultPalette, 'lively'),
    links: [],
    files: {
      favicon: '/assets/favicon.png',
      touchIcon: '/assets/touch.png',
      installIcons: ['/assets/192.png', '/assets/512.png'],
      manifest: '/assets/site.webmanifest',
      card: '/assets/card.jpg',
      mailHeader: '/assets/mail.png',
    },
  },
};
