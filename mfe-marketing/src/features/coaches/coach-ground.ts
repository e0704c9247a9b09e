import type { Coach } from '@pulso/shared';
import { color, programColor } from '@pulso/shared/ui';

/** The tint of the first program that a coach teaches. */
export const groundOf = ({ programs: [first] }: Coach): string => (first ? programColor[first].tint : color.sand);
