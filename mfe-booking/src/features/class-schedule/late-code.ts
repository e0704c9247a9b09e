import { useAttempt } from './use-attempt';

interface LateCode<Part> {
  loaded?: Part;
  load: () => Promise<void>;
  /** Fetches it ahead of need. A failure then is nobody's concern. */
  warm: () => void;
}

/** A part whose code is fetched on demand. Unlike one behind `lazy`, it shows at once when warm, and can be retried. */
export function lateCode<Part>(fetch: () => Promise<{ default: Part }>): LateCode<Part> {
  const code: LateCode<Part> = {
    load: async () => void (code.loaded ??= (await fetch()).default),
    warm: () => void code.load().catch(() => {}),
  };
  return code;
}

export function useLateCode<Part>(code: LateCode<Part>, isNeeded: boolean) {
  const Loaded = isNeeded ? code.loaded : undefined;
  const { hasFailed, retry } = useAttempt(code.load, isNeeded && !Loaded);
  return { Loaded, hasFailed, retry };
}
