import { fontFaces } from './font-faces';
import { color, font, size } from './theme';

// Paragraphs go without `text-wrap: pretty`, which crashes the page in WebKit.
const rules = `
  *, ::before, ::after { box-sizing: border-box; }
  :where(body, h1, h2, h3, h4, p, ul, ol, dl, dd, figure, blockquote, fieldset) { margin: 0; }
  :where(ul[role='list'], ol[role='list']) { padding: 0; list-style: none; }
  [hidden] { display: none !important; }
  html {
    scroll-padding-top: calc(${size.coveredTop} + 1rem);
    -webkit-text-size-adjust: 100%;
    -webkit-tap-highlight-color: transparent;
  }
  html:has(dialog:modal) { overflow: hidden; }
  body {
    background: ${color.ground};
    color: ${color.ink};
    font: 400 1rem/1.55 ${font.text};
    overflow-wrap: break-word;
    -webkit-font-smoothing: antialiased;
  }
  :where(h1, h2, h3, h4) {
    font-family: ${font.display};
    font-weight: 700;
    line-height: 1.12;
    letter-spacing: -0.02em;
    text-wrap: balance;
  }
  :where(p) { white-space: pre-line; }
  :where(img, video, canvas) { display: block; max-width: 100%; }
  :where(svg) { flex: none; }
  :where(a) { color: inherit; text-underline-offset: 0.2em; }
  :where(button, input, select, textarea) { font: inherit; color: inherit; }
  :where(button, summary) { cursor: pointer; }
  :focus-visible { outline: 3px solid var(--focus, ${color.ink}); outline-offset: 2px; }
  [tabindex='-1']:focus { outline: none; }
  ::selection { background: ${color.highlight}; color: ${color.ink}; }
  @media (prefers-reduced-motion: reduce) {
    *, ::before, ::after { animation: none !important; transition: none !important; }
  }
`;

/** What every document carries in its head. It never changes, so no script has to parse or insert it. */
export const pageStyles = (base: string): string => fontFaces(base) + rules.replace(/\n\s*/g, '');
