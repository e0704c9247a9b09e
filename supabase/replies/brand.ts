import * as v from 'valibot';
import { flag, listOf, text } from './parts';

/** This part of `published_content`. */
export const brand = {
  brand: v.strictObject({
    colors: v.strictObject({ main: text, action: text }),
    type: v.picklist(['lively', 'warm', 'friendly', 'strong']),
    usesArt: flag,
    links: listOf({ name: v.picklist(['Instagram', 'Facebook', 'TikTok', 'WhatsApp']), url: text }),
  }),
};
