import type { Program } from '@pulso/shared';
import { color, hues } from '@pulso/shared/ui';
import type { CSSProperties } from 'react';

const plain = { tint: color.shade, bright: color.line, deep: color.ink };

/** A program's colours as `--tint`, `--bright` and `--deep`. A class whose program is hidden or gone has the site's. */
export function hueOf(program?: Program): CSSProperties {
  const { tint, bright, deep } = program ? hues[program.hue] : plain;
  return { '--tint': tint, '--bright': bright, '--deep': deep } as CSSProperties;
}
