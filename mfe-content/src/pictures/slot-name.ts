import type { Program } from '@pulso/shared';
import type messages from '../locales/en.json';
import type { Words } from '../words';
import type { Slot } from './api';

export function slotName({ t, kit, language }: Words, { slot, name }: Slot): string {
  if (name) return name[language];
  const [, program] = slot.split(':');
  return program ? kit(`programs.${program as Program}`) : t(`slots.${slot as keyof (typeof messages)['slots']}`);
}
