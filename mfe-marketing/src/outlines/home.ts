import { messagesOf, named, names, optional, section } from '@pulso/shared/outline';
import { text } from '../text';

const message = messagesOf(text);

export const home = [
  section(names.top, [
    message('home.hero.eyebrow', names.eyebrow, optional),
    message('home.hero.move', names.headline),
    message('home.hero.refuel', names.headlineEnd, optional),
    message('home.hero.belong', named('Headline, last line', 'Titular, última línea'), optional),
    message('home.hero.lead', names.lead, optional),
    message('home.hero.book', named('Button to the schedule', 'Botón al horario'), optional),
    message('home.hero.challenge', named('Button to the challenge', 'Botón al reto'), optional),
    message('home.hero.menu', named('Button to the menu', 'Botón al menú'), optional),
  ]),
  section(
    named('About us', 'Quiénes somos'),
    [
      message('home.about.eyebrow', names.eyebrow, optional),
      message('home.about.heading', names.heading),
      message('home.about.lead', names.lead, optional),
      message('home.about.more', names.secondParagraph, optional),
      message('home.about.link', names.link),
    ],
    'about',
  ),
  section(named('Featured from the menu', 'Destacados del menú'), [], 'featured'),
  section(
    named('Programs', 'Programas'),
    [
      message('home.programs.eyebrow', names.eyebrow, optional),
      message('home.programs.heading', names.heading),
      message('home.programs.lead', names.lead, optional),
    ],
    'programs',
  ),
  section(
    named('The challenge', 'El reto'),
    [
      message('home.challenge.eyebrow', names.eyebrow, optional),
      message('home.challenge.heading', names.heading),
      message('home.challenge.lead', names.lead, optional),
      message('home.challenge.habits', named('First promise', 'Primera promesa'), optional),
      message('home.challenge.portal', named('Second promise', 'Segunda promesa'), optional),
      message('home.challenge.coach', named('Third promise', 'Tercera promesa'), optional),
      message('home.challenge.link', names.button),
      message('home.challenge.days', named('Word on the seal', 'Palabra del sello')),
    ],
    'challenge',
  ),
  section(named('Testimonials', 'Testimonios'), [message('home.testimonials.heading', names.heading)], 'testimonials'),
  section(
    names.closing,
    [
      message('home.closing.heading', names.heading),
      message('home.closing.lead', names.body, optional),
      message('bookClass', named('Button to book, on every page', 'Botón para reservar, en todas las páginas')),
      message('home.closing.directions', named('Button for directions', 'Botón de cómo llegar')),
    ],
    'closing',
  ),
  section(names.search, [
    message('home.title', names.searchTitle),
    message('home.description', names.searchDescription),
  ]),
];
