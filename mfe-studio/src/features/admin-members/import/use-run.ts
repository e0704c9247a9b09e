import { useEffect, useRef, useState } from 'react';
import { useImportBatch, useRereadMembers } from './api';
import { inBatches, type Request } from './requests';

export interface Run {
  /** How many of the requests are stored. */
  done: number;
  isBusy: boolean;
  error: unknown;
  /** From the first request, or from the one after `done`. */
  start(requests: Request[], from?: number): void;
  /** Ends it after the batch that is under way. */
  stop(): void;
}

/** Sends an import's batches in turn, until one fails or the person stops or leaves. */
export function useRun(): Run {
  const batch = useImportBatch();
  const reread = useRereadMembers();
  const [progress, setProgress] = useState({ done: 0, isBusy: false });
  const isWanted = useRef(false);
  const stop = (): void => void (isWanted.current = false);
  useEffect(() => stop, []);

  async function send(requests: Request[], from: number): Promise<void> {
    let done = from;
    isWanted.current = true;
    for (const people of inBatches(requests.slice(from))) {
      setProgress({ done, isBusy: true });
      if (
        !(await batch.mutateAsync(people).then(
          () => true,
          () => false,
        ))
      )
        break;
      done += people.length;
      if (!isWanted.current) break;
    }
    setProgress({ done, isBusy: false });
    await reread();
  }

  return { ...progress, error: batch.error, start: (requests, from = 0) => void send(requests, from), stop };
}
