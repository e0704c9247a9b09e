import { useEffect, useRef, type ComponentProps } from 'react';

const HOVER_DELAY_MS = 100;
const GRACE_MS = 300;

/**
 * Props for a `<details>` menu, which opens with no script at all. These add the rest: it closes on a chosen link,
 * Escape, a press outside or focus leaving, and may follow the mouse.
 */
export function useDisclosure({ opensOnHover = false } = {}): ComponentProps<'details'> {
  const ref = useRef<HTMLDetailsElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const openedByHover = useRef(false);

  function set(isOpen: boolean, byHover = false): void {
    clearTimeout(timer.current);
    if (!ref.current || ref.current.open === isOpen) return;
    ref.current.open = isOpen;
    openedByHover.current = isOpen && byHover;
  }

  useEffect(() => {
    const closeIfOutside = ({ target }: Event) => ref.current?.contains(target as Node) || set(false);
    function closeOnEscape({ key }: KeyboardEvent): void {
      if (key !== 'Escape' || !ref.current?.open) return;
      if (ref.current.contains(document.activeElement)) ref.current.querySelector('summary')?.focus();
      set(false);
    }
    const listening = new AbortController();
    document.addEventListener('pointerdown', closeIfOutside, listening);
    document.addEventListener('focusin', closeIfOutside, listening);
    document.addEventListener('keydown', closeOnEscape, listening);
    return () => listening.abort();
  }, []);

  const follow = (isOpen: boolean, delay: number) => (event: { pointerType: string }) => {
    if (!opensOnHover || event.pointerType === 'touch') return;
    clearTimeout(timer.current);
    timer.current = setTimeout(() => set(isOpen, true), delay);
  };

  return {
    ref,
    // It may have been opened before scripts arrived.
    suppressHydrationWarning: true,
    onPointerEnter: (event) => follow(true, HOVER_DELAY_MS)(event),
    onPointerLeave: (event) => follow(false, GRACE_MS)(event),
    onClick(event) {
      clearTimeout(timer.current);
      if ((event.target as Element).closest('a')) return set(false);
      // Someone who points and then clicks means to open it, though pointing already has.
      if (openedByHover.current) event.preventDefault();
      openedByHover.current = false;
    },
    onKeyDown(event) {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      set(true);
      const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('summary, a')];
      stops.at((stops.indexOf(event.target as HTMLElement) + step) % stops.length)?.focus();
    },
  };
}
