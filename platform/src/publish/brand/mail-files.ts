import { existsSync, readFileSync } from 'node:fs';
import type { Content } from '@pulso/shared';
import type { Files } from '../../project';
import { assetFile } from '../assets';

/** Mail is written outside the site, so its picture and colours keep one address each. Content published by version 1.0.0 has no brand. */
export function mailFiles(dataDir: string, { brand }: Partial<Content>): Files {
  if (!brand) return {};
  const header = assetFile(dataDir, brand.files.mailHeader);
  return {
    'mail-colors.json': JSON.stringify(brand.palette),
    ...(existsSync(header) && { 'mail-header.png': readFileSync(header) }),
  };
}
