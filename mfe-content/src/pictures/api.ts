import { call, useBackendMutation, useBackendQuery, type Backend, type Reply } from '@pulso/shared';
import { EDITED } from '../api';

type StoredSlot = Reply<'list_picture_slots'>[number];

export interface Slot extends Omit<StoredSlot, 'file'> {
  file?: { id: string; name: string; src: string; large: string; focus: string; ratio?: number };
}

const THUMBNAIL_WIDTH = 480;
const PAGE_WIDTH = 1280;

function withPreview(backend: Backend, { file, ...slot }: StoredSlot): Slot {
  if (!file) return slot;
  const { file_path, bucket_id } = file;
  const sizes = slot.kind === 'video' ? [] : file.sizes;
  function copyOf(least: number): string {
    const path = (sizes.find(({ width }) => width >= least) ?? sizes.at(-1))?.path ?? file_path;
    return backend.storage.from(bucket_id).getPublicUrl(path).data.publicUrl;
  }
  const shown = {
    src: copyOf(THUMBNAIL_WIDTH),
    large: copyOf(PAGE_WIDTH),
    focus: `${file.focal_x}% ${file.focal_y}%`,
    ratio: file.width && file.height ? file.width / file.height : undefined,
  };
  return { ...slot, file: { id: file.id, name: file.file_name, ...shown } };
}

export function useSlots() {
  return useBackendQuery(
    [EDITED, 'slots'],
    async (backend) => (await call(backend, 'list_picture_slots')).map((slot) => withPreview(backend, slot)),
    { staleTime: 0 },
  );
}

export const useSlot = (name: string): Slot | undefined => useSlots().data?.find(({ slot }) => slot === name);

export function useRestoreArt() {
  return useBackendMutation(
    (backend, { slot, file }: Pick<Slot, 'slot' | 'file'>) =>
      call(backend, 'place_picture', { slot_name: slot, seen: { file_id: file?.id ?? null } }),
    {
      invalidates: [[EDITED]],
    },
  );
}
