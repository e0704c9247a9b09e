import * as v from 'valibot';
import { addressed, listOf, text } from './parts';

const hue = v.picklist([
  'pink',
  'red',
  'orange',
  'yellow',
  'lime',
  'green',
  'teal',
  'sky',
  'blue',
  'violet',
  'orchid',
  'clay',
]);

/** This part of `published_content`. */
export const programs = {
  programs: listOf({
    slug: text,
    name: text,
    hue,
    ...addressed,
    title: text,
    eyebrow: text,
    teaser: text,
    lead: text,
    audience: text,
    button: text,
    promise: text,
    choice: text,
    bring: text,
    arrive: text,
    after: text,
    caution: text,
    closing: text,
    figures: listOf({ value: text, label: text }),
    benefits: listOf({ title: text, body: text }),
    classTypes: listOf({ name: text, tag: text, body: text }),
  }),
};
