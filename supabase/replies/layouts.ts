import * as v from 'valibot';

const sections = v.array(v.string());

/** This part of `published_content`. */
export const layouts = {
  layouts: v.record(v.string(), v.optional(v.strictObject({ order: sections, hidden: sections }))),
  leftOut: v.array(v.string()),
};
