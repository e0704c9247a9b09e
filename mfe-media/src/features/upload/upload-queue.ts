import { BackendError } from '@pulso/shared';
import type { Place } from '../../library/areas';
import { columnsOf, noDescription, type DescribingColumns, type Description } from '../../library/description';
import type { Linked, StoredFile } from '../../library/media-file';
import { isRefusal, sizeRefusal } from './prepare/limits';
import type { Watch } from './send-with-progress';

const AT_ONCE = 3;

export type Stage =
  'chosen' | 'waiting' | 'preparing' | 'sending' | 'done' | 'duplicate' | 'failed' | 'cancelled' | 'refused';

export interface Upload {
  id: string;
  file: File;
  stage: Stage;
  /** From 0 to 1. */
  progress: number;
  error?: unknown;
  /** The new file, or the one that it duplicates. */
  stored?: Linked<StoredFile>;
  allowsDuplicate?: boolean;
}

export interface Job extends Upload {
  destination: Place & { columns: DescribingColumns };
}

export type Outcome = Pick<Upload, 'stored'> & { stage: 'done' | 'duplicate' };

export interface QueueState {
  uploads: Upload[];
  /** The form's values live here, so they outlast a look at the other tab. */
  draft: Description;
}

export interface QueueOptions {
  work(job: Job, watch: Watch): Promise<Outcome>;
  /** Called with the files of a batch once they have all ended, and with any that are refused on sight. */
  onEnd(uploads: Upload[]): void;
}

export const isActive = ({ stage }: Upload): boolean => ['waiting', 'preparing', 'sending'].includes(stage);
export const isSendable = ({ stage }: Upload): boolean => ['chosen', 'failed', 'cancelled'].includes(stage);

export class UploadQueue {
  private state: QueueState = { uploads: [], draft: noDescription };
  private readonly listeners = new Set<() => void>();
  private readonly running = new Map<string, AbortController>();
  private readonly batch = new Set<string>();
  private waiting: Job[] = [];

  constructor(public options: QueueOptions) {}

  current = (): QueueState => this.state;

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  describe(change: Partial<Description>): void {
    this.set({ draft: { ...this.state.draft, ...change } });
  }

  add(files: File[]): void {
    const added = files.map((file): Upload => {
      const error = sizeRefusal(file.size);
      return { id: crypto.randomUUID(), file, progress: 0, error, stage: error ? 'refused' : 'chosen' };
    });
    // What has been dealt with makes room for the new choice.
    const isStale = ({ id, stage }: Upload): boolean => ['done', 'refused'].includes(stage) && !this.batch.has(id);
    this.set({ uploads: [...this.state.uploads.filter((upload) => !isStale(upload)), ...added] });
    const refused = added.filter(({ error }) => error);
    if (refused.length > 0) this.options.onEnd(refused);
  }

  /** Sends files with the form's values as they are now. Sending one that was held as a duplicate overrules the warning. */
  send(uploads: Upload[], place: Place): void {
    const destination = { area: place.area, folder: place.folder, columns: columnsOf(this.state.draft) };
    const ids = new Set(uploads.map(({ id }) => id));
    this.change(ids, (upload) => {
      if (!isSendable(upload) && upload.stage !== 'duplicate') return {};
      const allowsDuplicate = upload.allowsDuplicate || upload.stage === 'duplicate';
      this.waiting.push({ ...upload, allowsDuplicate, destination });
      this.batch.add(upload.id);
      return { stage: 'waiting', progress: 0, error: undefined, stored: undefined, allowsDuplicate };
    });
    this.advance();
  }

  cancel(uploads: Upload[]): void {
    const ids = new Set(uploads.map(({ id }) => id));
    this.waiting = this.waiting.filter(({ id }) => !ids.has(id));
    this.change(ids, ({ stage }) => (stage === 'waiting' ? { stage: 'cancelled' } : {}));
    for (const id of ids) this.running.get(id)?.abort();
    this.advance();
  }

  remove(uploads: Upload[]): void {
    const ids = new Set(uploads.map(({ id }) => id));
    this.set({ uploads: this.state.uploads.filter((upload) => isActive(upload) || !ids.has(upload.id)) });
  }

  private set(change: Partial<QueueState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }

  private change(ids: Set<string>, changeOf: (upload: Upload) => Partial<Upload>): void {
    this.set({ uploads: this.state.uploads.map((each) => (ids.has(each.id) ? { ...each, ...changeOf(each) } : each)) });
  }

  private advance(): void {
    for (const job of this.waiting.splice(0, AT_ONCE - this.running.size)) void this.run(job);
    if (this.running.size > 0 || this.batch.size === 0) return;
    const ended = this.state.uploads.filter(({ id }) => this.batch.has(id));
    this.batch.clear();
    const isAllDone = [...ended, ...this.state.uploads].every(
      (upload) => upload.stage === 'done' || (upload.stage === 'refused' && !ended.includes(upload)),
    );
    if (isAllDone) this.set({ draft: noDescription });
    this.options.onEnd(ended);
  }

  private async run(job: Job): Promise<void> {
    const control = new AbortController();
    const update = (change: Partial<Upload>): void => this.change(new Set([job.id]), () => change);
    this.running.set(job.id, control);
    update({ stage: 'preparing' });
    try {
      const onProgress = (progress: number): void => update({ stage: 'sending', progress });
      const work = () => this.options.work(job, { signal: control.signal, onProgress });
      // Like every other write, one that gets no answer is sent once more.
      const mayPass = (error: unknown) => BackendError.codeOf(error) === 'unreachable' && !control.signal.aborted;
      const outcome = await work().catch((error: unknown) => (mayPass(error) ? work() : Promise.reject(error)));
      update(outcome);
    } catch (error) {
      update(
        control.signal.aborted ? { stage: 'cancelled' } : { stage: isRefusal(error) ? 'refused' : 'failed', error },
      );
    }
    this.running.delete(job.id);
    this.advance();
  }
}
