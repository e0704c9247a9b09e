import type { Language } from '@pulso/shared';
import { createFormat } from '@pulso/shared/format/use-format';

type InBoth = Record<Language, string>;

/** In the member's language, which need not be the screen's, so these are not in the locale files. */
const sentences: Record<Language, (name: string, when: string) => string> = {
  en: (name, when) => `${name} on ${when} is canceled.`,
  es: (name, when) => `Se canceló ${name} (${when}).`,
};

/** What a text to someone whose class was canceled starts from. */
export function cancellationText(
  held: { name: InBoth; startsAt: string; reason?: InBoth | null },
  reader: { language: Language | null },
  business: { name: string; timeZone: string },
): string {
  const language = reader.language ?? 'en';
  const when = createFormat(language, business.timeZone).dateTime(held.startsAt);
  return `${business.name}: ${sentences[language](held.name[language], when)} ${held.reason?.[language] ?? ''}`.trim();
}
