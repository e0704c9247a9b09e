import type messages from '../locales/en.json';
import type { Words } from '../words';
import type { Slot } from './api';

export function slotName({ t, language }: Words, { slot, name }: Slot): string {
  return name ? name[language] : t(`slots.${slot as keyof (typeof messages)['slots']}`);
}
