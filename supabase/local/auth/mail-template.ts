import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { supabaseFolder } from '../migrate';

export type TemplateName = 'confirmation' | 'recovery' | 'email_change';

const byLanguage = /\{\{ if eq \.Data\.language "es" \}\}(.*?)\{\{ else \}\}(.*?)\{\{ end \}\}/s;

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
export function renderMail(
  name: TemplateName,
  language: unknown,
  values: Record<string, string>,
): { subject: string; text: string } {
  const template = readFileSync(join(supabaseFolder, 'templates', `${name}.html`), 'utf8');
  const words = asPlainText(template.replace(byLanguage, language === 'es' ? '$1' : '$2'));
  const text = words.replace(/\{\{ \.(\w+) \}\}/g, (_, key: string) => values[key] ?? '');
  return { subject: text.slice(0, text.indexOf('\n')), text };
}
