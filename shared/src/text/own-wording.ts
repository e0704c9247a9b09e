import type { Content } from '../content/content';

type Say = (key: string, values?: Record<string, string | number>) => string;

export const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g;

/** Says the owner's words where there are any. They never reach i18next, which would read parts of them as syntax. */
export function withOwnWording(
  say: Say,
  namespace: string,
  { wording, leftOut }: Pick<Content, 'wording' | 'leftOut'>,
): Say {
  return (key, values) =>
    leftOut.includes(`${namespace}:${key}`)
      ? ''
      : wording[`${namespace}:${key}`]?.text.replace(PLACEHOLDER, (whole, name: string) =>
          values && Object.hasOwn(values, name) ? String(values[name]) : whole,
        ) || say(key, values);
}
