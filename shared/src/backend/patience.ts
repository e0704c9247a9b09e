const PATIENCE_MS = 20_000;

/** A hung request would spin for ever. Files get no limit: they are as slow as they are large. */
export const fetchWithPatience: typeof fetch = (input, init) =>
  fetch(
    input,
    init?.signal || String(input).includes('/storage/') ? init : { ...init, signal: AbortSignal.timeout(PATIENCE_MS) },
  );
