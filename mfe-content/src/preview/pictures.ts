import type { Content, PublishedPicture } from '@pulso/shared';
import type { Slot } from '../pictures/api';

const MARK = '#slot=';

/** Shows each placed file before it is published, and ends every picture's address with its slot, so that a click finds it. */
export function withPictures(content: Content, slots: Slot[]): Content {
  const placed = slots.flatMap(({ slot, file }): [string, PublishedPicture][] =>
    file ? [[slot, { src: file.large, focus: file.focus, ratio: file.ratio, alt: '', isArt: false }]] : [],
  );
  const marked = [...Object.entries(content.pictures), ...placed].map(([slot, picture]) => [
    slot,
    picture && { ...picture, src: picture.src + MARK + slot },
  ]);
  return { ...content, pictures: Object.fromEntries(marked) };
}

export const picturesIn = (page: Document): Element[] => [...page.querySelectorAll(`[src*="${MARK}"]`)];

export const slotOf = (picture: Element): string => picture.getAttribute('src')?.split(MARK)[1] ?? '';

/**
 * By its box, since a picture often lies under a shade or a link. The built-in video plays only until a picture is
 * placed under it, so a click goes through a video that is not among the `placed` slots.
 */
export const pictureAt = (page: Document, { clientX, clientY }: MouseEvent, placed: string[]): Element | undefined =>
  picturesIn(page)
    .filter((picture) => picture.matches('img') || placed.includes(slotOf(picture)))
    .findLast((picture) => {
      const { left, right, top, bottom } = picture.getBoundingClientRect();
      return left < clientX && clientX < right && top < clientY && clientY < bottom;
    });
