import type { Outlines } from '@pulso/shared/contract/outline';
import { messagesOf, named, names, optional, section } from '@pulso/shared/outline';
import { text } from './text';

const message = messagesOf(text);

export default {
  '/': [
    section(
      named('Featured from the menu', 'Destacados del menú'),
      [
        message('featured.eyebrow', names.eyebrow, optional),
        message('featured.title', names.heading),
        message('featured.lead', names.lead, optional),
        message('featured.menu', names.button),
      ],
      'featured',
    ),
  ],
  '/menu': [
    section(names.top, [
      message('hero.eyebrow', names.eyebrow, optional),
      message('hero.taste', names.headline),
      message('hero.fuel', names.headlineEnd, optional),
      message('hero.lead', names.lead, optional),
    ]),
    section(named('Figures beside each category', 'Cifras junto a cada categoría'), [
      message('claims.protein', named('Words after the protein', 'Palabras después de la proteína')),
      message('claims.caffeine', named('Words after the caffeine', 'Palabras después de la cafeína')),
      message(
        'claims.averageCaffeine',
        named('Words after average caffeine', 'Palabras después de la cafeína promedio'),
      ),
    ]),
    section(named('Upgrades', 'Extras'), [
      message('upgrades.title', names.heading),
      message('upgrades.lead', names.lead, optional),
    ]),
    section(names.closing, [
      message('invitation.title', names.heading),
      message('invitation.lead', names.body, optional),
      message('visit', named('Button for directions', 'Botón de cómo llegar')),
      message('invitation.challenge', named('Button to the challenge', 'Botón al reto')),
    ]),
    section(names.search, [message('title', names.searchTitle), message('description', names.searchDescription)]),
  ],
} satisfies Outlines;
