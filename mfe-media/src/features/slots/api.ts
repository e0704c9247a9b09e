import { unwrap, useBackendMutation, useBackendQuery } from '@pulso/shared';
import { useQueryClient } from '@tanstack/react-query';
import { LIBRARY, withLinks } from '../../library/api';
import type { Linked, SlotFacts, StoredFile } from '../../library/media-file';

export type Slot<File = Linked<StoredFile>> = SlotFacts & { file: File | null };

export function useSlots(isEnabled = true) {
  return useBackendQuery<Slot[]>(
    [LIBRARY, 'slots'],
    async (backend) => {
      const slots = unwrap(await backend.rpc('list_picture_slots')) as unknown as Slot<StoredFile>[];
      const files = await withLinks(
        backend,
        slots.flatMap(({ file }) => file ?? []),
      );
      return slots.map((slot) => ({ ...slot, file: files.find(({ id }) => id === slot.file?.id) ?? null }));
    },
    { enabled: isEnabled, staleTime: 0 },
  );
}

export function usePlacePicture() {
  const queries = useQueryClient();
  return useBackendMutation(
    async (backend, { slot, fileId }: { slot: string; fileId: string | null }) =>
      unwrap(await backend.rpc('place_picture', { slot_name: slot, file_id: fileId })),
    // The content editors show slots too, under keys of their own.
    { invalidates: [[LIBRARY]], onSuccess: () => queries.invalidateQueries({ refetchType: 'none' }) },
  );
}
