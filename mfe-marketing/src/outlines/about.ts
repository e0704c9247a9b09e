import { messagesOf, named, names, optional, section, within } from '@pulso/shared/outline';
import { text } from '../text';

const message = messagesOf(text);

const pillars = [
  ['nourish', named('First pillar', 'Primer pilar')],
  ['move', named('Second pillar', 'Segundo pilar')],
  ['belong', named('Third pillar', 'Tercer pilar')],
] as const;

const values = [
  ['welcome', named('First value', 'Primer valor')],
  ['honesty', named('Second value', 'Segundo valor')],
  ['steadiness', named('Third value', 'Tercer valor')],
  ['joy', named('Fourth value', 'Cuarto valor')],
] as const;

const services = [
  ['cafe', named('Cafe', 'Café')],
  ['fitness', named('Classes', 'Clases')],
  ['coaching', named('Coaching', 'Asesoría')],
] as const;

export const about = [
  section(names.top, [
    message('about.title', names.pageTitle),
    message('about.heading', names.headline),
    message(
      'about.description',
      named('Introduction, also in search results', 'Introducción, también en las búsquedas'),
    ),
  ]),
  section(
    named('Pillars', 'Pilares'),
    [
      message('about.pillars.eyebrow', names.eyebrow, optional),
      message('about.pillars.heading', names.heading),
      ...pillars.flatMap(([key, name]) => [
        message(`about.pillars.${key}.title`, name, optional),
        message(`about.pillars.${key}.body`, within(name, names.body)),
      ]),
    ],
    'pillars',
  ),
  section(
    named('Mission and values', 'Misión y valores'),
    [
      message('about.mission.heading', named('Heading of the mission', 'Encabezado de la misión')),
      message('about.mission.statement', named('Mission', 'Misión')),
      message('about.mission.stress', named('Mission, highlighted ending', 'Misión, final resaltado'), optional),
      message('about.values.heading', named('Heading of the values', 'Encabezado de los valores')),
      ...values.flatMap(([key, name]) => [
        message(`about.values.${key}.title`, name, optional),
        message(`about.values.${key}.body`, within(name, names.body)),
      ]),
    ],
    'mission',
  ),
  section(
    named('Our story', 'Nuestra historia'),
    [
      message('about.story.eyebrow', names.eyebrow, optional),
      message('about.story.heading', names.heading),
      message('about.story.idea', named('First paragraph', 'Primer párrafo')),
      message('about.story.today', names.secondParagraph, optional),
    ],
    'story',
  ),
  section(
    named('What we offer', 'Lo que ofrecemos'),
    [
      message('about.offer.eyebrow', names.eyebrow, optional),
      message('about.offer.heading', names.heading),
      ...services.flatMap(([key, name]) => [
        message(`about.offer.${key}.title`, within(name, names.title), optional),
        message(`about.offer.${key}.body`, within(name, names.body)),
        message(`about.offer.${key}.link`, within(name, names.link)),
      ]),
    ],
    'offer',
  ),
  section(
    named('The team', 'El equipo'),
    [
      message('about.team.eyebrow', names.eyebrow, optional),
      message('about.team.heading', names.heading),
      message('about.team.link', names.link),
    ],
    'team',
  ),
  section(
    named('Impact figures', 'Cifras de impacto'),
    [
      message('about.impact.heading', names.heading),
      message('about.impact.note', named('Note under the figures', 'Nota bajo las cifras'), optional),
    ],
    'impact',
  ),
  section(
    names.closing,
    [message('about.closing.heading', names.heading), message('about.closing.lead', names.body, optional)],
    'closing',
  ),
];
