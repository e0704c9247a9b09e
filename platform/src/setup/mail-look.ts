import type { HostedDatabase } from '@pulso/backend/hosted';
import type { BrandColors } from '@pulso/shared';
import { paletteOf } from '@pulso/shared/brand/palette';
import { defaultPalette } from '@pulso/shared/brand/presets';
import { escapeHtml } from 'shell/render/html';

export type MailLook = BrandColors & { name: string };

export async function readMailLook({ query }: Pick<HostedDatabase, 'query'>): Promise<MailLook | undefined> {
  const rows = await query(
    'select name, main_color as main, action_color as action from public.business, public.brand',
  );
  return rows[0] as MailLook | undefined;
}

/** One of Auth's templates, which are written in the default palette, with the business's colours and name. */
export function inLook(template: string, look: MailLook): string {
  const palette = paletteOf(look);
  const colors = { [defaultPalette.ink]: palette.ink, [defaultPalette.action]: palette.action };
  // Auth would run what stands between braces.
  const name = escapeHtml(look.name).replaceAll('{', '&#123;');
  return template.replace(/#[0-9a-f]{6}/g, (hex) => colors[hex] ?? hex).replaceAll('<!-- business -->', () => name);
}
