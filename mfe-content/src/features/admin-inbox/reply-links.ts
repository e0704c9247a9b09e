import type { Message } from './api';

/** Some mail programs refuse an address of more than about 2,000 characters. */
const LONGEST_QUOTE = 1500;

function encodedQuote(body: string): string {
  let quote = '';
  for (const character of body.replace(/^/gm, '> ').replace(/\r?\n/g, '\r\n')) {
    if (quote.length > LONGEST_QUOTE) return quote + encodeURIComponent('…');
    quote += encodeURIComponent(character);
  }
  return quote;
}

/** Every part is encoded, so nothing that the sender wrote can add a recipient or a header. */
export function mailLink({ email, body }: Pick<Message, 'email' | 'body'>, business: string): string {
  const recipient = (email ?? '').split('@').map(encodeURIComponent).join('@');
  return `mailto:${recipient}?subject=${encodeURIComponent(`Re: ${business}`)}&body=%0D%0A%0D%0A${encodedQuote(body)}`;
}

export const whatsAppLink = (phone: string): string => `https://wa.me/${phone.replace(/\D/g, '')}`;
