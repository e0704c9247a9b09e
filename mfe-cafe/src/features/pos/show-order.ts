export const ORDER_ID = 'order';

export function showOrder(): void {
  const order = document.getElementById(ORDER_ID);
  order?.scrollIntoView();
  order?.focus({ preventScroll: true });
}
