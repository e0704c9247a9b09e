import { hues } from '@pulso/shared/ui';
import { Droplets, Dumbbell, Salad, type LucideIcon } from 'lucide-react';
import type { Habit } from './rules/round';

export const habitLooks: Record<Habit, { Icon: LucideIcon; tint: string; bright: string }> = {
  workout: { Icon: Dumbbell, ...hues.orange },
  nutrition: { Icon: Salad, ...hues.teal },
  water: { Icon: Droplets, ...hues.blue },
};
