import { useRef, useState } from 'react';
import type { MediaFile } from '../../../library/media-file';

export interface Selection {
  files: MediaFile[];
  coversPage: boolean;
  has(file: MediaFile): boolean;
  /** With `isRange`, everything from the file that was last toggled follows this one. */
  toggle(file: MediaFile, isRange: boolean): void;
  togglePage(): void;
  drop(file: MediaFile): void;
  clear(): void;
}

/** Holds across the pages of one list, and ends when `list` names another. */
export function useSelection(list: string, onPage: MediaFile[]): Selection {
  const [held, setHeld] = useState({ list, files: [] as MediaFile[] });
  const anchor = useRef<string>(undefined);
  if (held.list !== list) setHeld({ list, files: [] });
  const { files } = held;
  const has = ({ id }: MediaFile): boolean => files.some((file) => file.id === id);
  function set(changed: MediaFile[], isSelected: boolean): void {
    const others = files.filter((file) => !changed.some(({ id }) => id === file.id));
    setHeld({ list, files: isSelected ? [...others, ...changed] : others });
  }
  const coversPage = onPage.length > 0 && onPage.every(has);
  return {
    files,
    has,
    coversPage,
    toggle(file, isRange) {
      const from = isRange ? onPage.findIndex(({ id }) => id === anchor.current) : -1;
      const to = onPage.findIndex(({ id }) => id === file.id);
      anchor.current = file.id;
      set(from < 0 ? [file] : onPage.slice(Math.min(from, to), Math.max(from, to) + 1), !has(file));
    },
    togglePage: () => set(onPage, !coversPage),
    drop: ({ id }) => setHeld((now) => ({ ...now, files: now.files.filter((file) => file.id !== id) })),
    clear: () => setHeld({ list, files: [] }),
  };
}
