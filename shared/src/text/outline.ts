import type { Name, OutlinedMessage, OutlinedSection } from '../contract/outline';
import type { Text, TextKey } from './define-text';

// Names stand here in pairs, and not in locale files, because a page fetches all of its remote's locale files.
export const named = (en: string, es: string): Name => ({ en, es });

export const within = (part: Name, name: Name): Name => named(`${part.en}: ${name.en}`, `${part.es}: ${name.es}`);

/** What most pages have. */
export const names = {
  search: named('Search results', 'Resultados de búsqueda'),
  searchTitle: named('Title in search results', 'Título en los resultados de búsqueda'),
  searchDescription: named('Description in search results', 'Descripción en los resultados de búsqueda'),
  top: named('Top of the page', 'Inicio de la página'),
  closing: named('Closing invitation', 'Invitación final'),
  pageTitle: named('Page title', 'Título de la página'),
  headline: named('Headline', 'Titular'),
  headlineEnd: named('Headline, second line', 'Titular, segunda línea'),
  eyebrow: named('Small line above the heading', 'Línea pequeña sobre el encabezado'),
  heading: named('Heading', 'Encabezado'),
  lead: named('Introduction', 'Introducción'),
  title: named('Title', 'Título'),
  body: named('Text', 'Texto'),
  secondParagraph: named('Second paragraph', 'Segundo párrafo'),
  button: named('Button', 'Botón'),
  link: named('Link', 'Enlace'),
};

export const optional = { isOptional: true };

export const section = (title: Name, messages: OutlinedMessage[], id?: string): OutlinedSection => ({
  title,
  messages,
  id,
});

/** Makes a function that names one of a namespace's messages for the editor. */
export const messagesOf =
  <Messages>({ namespace }: Text<Messages>) =>
  (key: TextKey<Messages>, label: Name, limits?: Pick<OutlinedMessage, 'isOptional' | 'longest'>): OutlinedMessage => ({
    name: `${namespace}:${key}`,
    label,
    ...limits,
  });
