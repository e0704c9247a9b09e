import type { Values } from '../../../kinds';
import type { StoredSection } from './parts';

const question = (title_en: string, title_es: string) => ({ title_en, title_es });

/** In both languages, whichever the owner is working in. They claim nothing: the answers and dates are the owner's. */
export const startingPoints = {
  events: {
    name_en: 'Events',
    name_es: 'Eventos',
    heading_en: 'Save the date',
    heading_es: 'Aparta la fecha',
    sections: [{ type: 'events', heading_en: 'Coming up', heading_es: 'Lo que viene', items: [{}] }],
  },
  questions: {
    name_en: 'Questions',
    name_es: 'Preguntas',
    heading_en: 'Good to know',
    heading_es: 'Resolvemos tus dudas',
    sections: [
      {
        type: 'questions',
        heading_en: 'Before your first visit',
        heading_es: 'Antes de tu primera visita',
        items: [
          question('What should I bring to my first class?', '¿Qué llevo a mi primera clase?'),
          question('Do I need to book ahead?', '¿Necesito reservar?'),
          question('Where can I park?', '¿Dónde me puedo estacionar?'),
        ],
      },
      {
        type: 'call',
        heading_en: 'Still wondering?',
        heading_es: '¿Te quedó alguna duda?',
        button_en: 'Ask us',
        button_es: 'Pregúntanos',
        link: '/contact',
        items: [],
      },
    ],
  },
  blank: { sections: [{ type: 'text', items: [] }] },
} satisfies Record<string, Values & { sections: (Pick<StoredSection, 'type'> & Values & { items: Values[] })[] }>;

export type StartingPoint = keyof typeof startingPoints;

/** Ids need differ only within a page. These are the same at every try, so the database knows a repeated save. */
export function startingValues(start: StartingPoint): Values {
  let count = 0;
  const withId = <Of>(part: Of) => ({ ...part, id: `00000000-0000-4000-8000-${String(++count).padStart(12, '0')}` });
  const { sections, ...words } = startingPoints[start];
  return { ...words, sections: sections.map((section) => withId({ ...section, items: section.items.map(withId) })) };
}
