/** Fires `preload-error` on the window when code loaded on demand fails, and rethrows unless a listener prevents it. */
export function reportPreloadError(error: unknown): void {
  const event = Object.assign(new Event('preload-error', { cancelable: true }), { payload: error });
  if (typeof window === 'undefined' || window.dispatchEvent(event)) throw error;
}
