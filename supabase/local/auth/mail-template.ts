import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { supabaseFolder } from '../migrate';

export type TemplateName = 'confirmation' | 'recovery' | 'magic_link' | 'email_change';

/** By the name that a template gives it, less the first dot. */
type Values = Record<string, string | null | undefined>;

const innermostChoice =
  /\{\{ if eq (\S+) (\S+) \}\}((?:(?!\{\{ if ).)*?)\{\{ else \}\}((?:(?!\{\{ if ).)*?)\{\{ end \}\}/s;

function choose(template: string, values: Values): string {
  const valueOf = (term: string) => (term.startsWith('.') ? values[term.slice(1)] : term.slice(1, -1));
  const chosen = template.replace(innermostChoice, (_, one: string, other: string, same: string, differing: string) =>
    valueOf(one) === valueOf(other) ? same : differing,
  );
  return chosen === template ? template : choose(chosen, values);
}

function asPlainText(html: string): string {
  return html
    .replace(/\s+/g, ' ')
    .replace(/<a href="([^"]+)"[^>]*>(.*?)<\/a ?>/g, '$2: $1')
    .split(/<\/(?:h1|p)>/)
    .map((paragraph) =>
      paragraph
        .replace(/<[^>]*>/g, '')
        .replaceAll('&amp;', '&')
        .trim(),
    )
    .filter(Boolean)
    .join('\n\n');
}

/** Fills in one of the templates that hosted Supabase is given. Its heading is its subject. */
export function renderMail(name: TemplateName, values: Values): { subject: string; text: string } {
  const template = readFileSync(join(supabaseFolder, 'templates', `${name}.html`), 'utf8');
  const words = asPlainText(choose(template, values).replace('<!-- business -->', '{{ .Business }}'));
  // As in Go's templates, a value in a link's query is escaped.
  const text = words.replace(/(=?)\{\{ \.(\w+) \}\}/g, (_, equals: string, key: string) =>
    equals ? `=${encodeURIComponent(values[key] ?? '')}` : (values[key] ?? ''),
  );
  return { subject: text.slice(0, text.indexOf('\n')), text };
}
