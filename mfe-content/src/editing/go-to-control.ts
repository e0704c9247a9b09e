/** Focuses a control and brings it into sight, out of whatever it is folded into. */
export function goToControl(control?: HTMLElement | null): void {
  for (let fold = control?.closest('details'); fold; fold = fold.parentElement?.closest('details')) fold.open = true;
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: 'center' });
}
