import { existsSync, readFileSync } from 'node:fs';
import type { Content } from '@pulso/shared';
import type { Files } from '../../project';
import { assetFile } from '../assets';

/** Auth's templates are fixed text, so their picture keeps one address. Content published by version 1.0.0 has no brand. */
export function mailFiles(dataDir: string, { brand }: Partial<Content>): Files {
  const file = brand && assetFile(dataDir, brand.files.mailHeader);
  return file && existsSync(file) ? { 'mail-header.png': readFileSync(file) } : {};
}
