type Mark = 'data-pointed-at' | 'data-being-edited';

// The editor's own blue, with a white edge, shows on any palette and on photos.
const STYLE = `
  [data-pointed-at] { outline: 2px dashed #2563eb; outline-offset: 4px; }
  [data-being-edited] { outline: 3px solid #2563eb; outline-offset: 4px; box-shadow: 0 0 0 9px #fff8; border-radius: 2px; }
  :is(img, video)[data-pointed-at] { outline-width: 4px; outline-offset: -6px; }
  body:has([data-pointed-at]) * { cursor: pointer; }
`;

export function allowMarks(page: Document): void {
  page.head.append(Object.assign(page.createElement('style'), { textContent: STYLE }));
}

export function mark(page: Document, name: Mark, elements: Element[]): void {
  for (const marked of page.querySelectorAll(`[${name}]`)) marked.removeAttribute(name);
  for (const element of elements) element.setAttribute(name, '');
}

/** Scrolls the frame alone. `scrollIntoView` would move the editor around it too. */
export function reveal(element: Element): void {
  const view = element.ownerDocument.defaultView;
  if (!view) return;
  const { top, bottom, height } = element.getBoundingClientRect();
  const header = view.innerHeight / 8;
  if (top < header || bottom > view.innerHeight)
    view.scrollBy({ top: top - Math.max(header, (view.innerHeight - height) / 2) });
}
