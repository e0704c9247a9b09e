import type { Coach } from '@pulso/shared';

export const paragraphsOf = ({ bio }: Coach): string[] => bio.split(/\n\s*\n/).filter((paragraph) => paragraph.trim());
