/** What each field would show on the page, by its name. */
export type Texts = Record<string, string>;

/** How much of an element's text a field must account for. */
const ENOUGH = 0.5;

/** Markup may split a text anywhere, and adds or drops the spaces between its parts. */
const squeeze = (text: string | null): string => (text ?? '').replace(/\s+/g, '');

/** Each line may be an element of its own, and the page fills in what stands in square brackets. */
const piecesOf = (text: string): string[] =>
  text
    .split(/\n|\[[^\]]*\]/)
    .map(squeeze)
    .filter(Boolean);

function shareOf(text: string | null, pieces: string[]): number {
  const shown = squeeze(text);
  const found = pieces.filter((piece) => shown.includes(piece)).join('');
  return found ? Math.min(found.length / shown.length, 1) : 0;
}

/** Less that of the elements inside it. */
const ownTextOf = (element: Element): string =>
  [...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.textContent : '')).join('');

export const hasOwnText = (element: Element): boolean => squeeze(ownTextOf(element)) !== '';

const shareIn = (element: Element, pieces: string[]): number =>
  Math.max(shareOf(ownTextOf(element), pieces), shareOf(element.textContent, pieces));

/** The innermost visible elements that show a text. */
export function elementsShowing(page: Document, text: string): Element[] {
  const pieces = piecesOf(text);
  const scored = [...page.querySelectorAll('#root *')]
    .map((element) => ({ element, share: shareIn(element, pieces) }))
    .filter(({ element, share }) => share >= ENOUGH && element.checkVisibility?.() !== false);
  const best = Math.max(...scored.map(({ share }) => share));
  const found = scored.filter(({ share }) => share === best).map(({ element }) => element);
  const innermost = found.filter((outer) => !found.some((inner) => inner !== outer && outer.contains(inner)));
  // The header and the footer repeat many of a page's words.
  const inPage = innermost.filter((element) => element.closest('main'));
  return inPage.length > 0 ? inPage : innermost;
}

/** The field that an element's words come from. Of fields that say the same, the page's nth is the form's nth. */
export function fieldShownBy(element: Element | null, texts: Texts): { name: string; element: Element } | undefined {
  if (!element) return undefined;
  const scored = Object.entries(texts).map(([name, text]) => ({ name, text, share: shareIn(element, piecesOf(text)) }));
  const best = Math.max(ENOUGH, ...scored.map(({ share }) => share));
  const [first, ...alike] = scored.filter(({ share }) => share === best);
  if (!first) return element.matches('span, em, strong, b') ? fieldShownBy(element.parentElement, texts) : undefined;
  const place = alike.length > 0 ? elementsShowing(element.ownerDocument, first.text).indexOf(element) : 0;
  return { name: (alike[place - 1] ?? first).name, element };
}
