import type { Language } from '@pulso/shared';
import { pageStyles } from '@pulso/shared/page-styles';
import type { Boot } from '../boot';
import { jsonInScript } from './html';
import { hashScript, languageScript, startScript } from './inline-scripts';

interface Parts {
  language: Language;
  head: string;
  body: string;
  /** Where the shell's files are. */
  base: string;
  /** A page with no boot fetches no scripts. */
  boot?: Boot;
}

export function htmlDocument({ language, head, body, base, boot }: Parts): string {
  // React puts the hero's preload link first in what it renders.
  const [preloads = ''] = /^(<link [^>]+>)*/.exec(body) ?? [];
  return [
    `<!doctype html><html lang="${language}"><head><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width,initial-scale=1">',
    preloads,
    `<script>${languageScript}</script>`,
    boot ? `<script>${hashScript}</script>` : '',
    // Before the components' styles, which win a tie.
    `<style>${pageStyles(base)}</style>`,
    head,
    `</head><body><div id="root">${body.slice(preloads.length)}</div>`,
    boot
      ? `<script type="application/json" id="boot">${jsonInScript(boot)}</script><script>${startScript}</script>`
      : '',
    '</body></html>',
  ].join('');
}
