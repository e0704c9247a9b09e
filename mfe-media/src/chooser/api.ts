import { unwrap, useBackendMutation, useBackendQuery, type Backend } from '@pulso/shared';
import { keepPreviousData } from '@tanstack/react-query';
import { changesLibrary, LIBRARY, withLinks } from '../library/api';
import { PRIVATE_AREA, publicAreas, type Area } from '../library/areas';
import { columnsOf, noDescription } from '../library/description';
import type { Kind, StoredFile } from '../library/media-file';
import type { Watch } from '../features/upload/send-with-progress';
import { uploadFile } from '../features/upload/upload-file';

/** The newest files of a kind that the site may show, from every public area and folder. */
export function usePlaceable(kind: Kind, words: string, most: number) {
  return useBackendQuery(
    [LIBRARY, 'placeable', kind, words, most],
    async (backend) => {
      let files = backend
        .from('media_files')
        .select('*')
        .in('bucket_id', publicAreas)
        .is('trashed_at', null)
        .like('file_type', `${kind}/%`);
      const plain = words.normalize('NFD').replace(/\p{M}/gu, '');
      for (const word of plain.match(/[\p{L}\p{N}]+/gu) ?? []) files = files.ilike('search_text', `%${word}%`);
      const newest = files.order('created_at', { ascending: false }).order('id').limit(most);
      return withLinks(backend, unwrap(await newest.overrideTypes<StoredFile[], { merge: false }>()));
    },
    { staleTime: 0, placeholderData: keepPreviousData },
  );
}

function areaFor(slot: string): Area {
  if (slot.startsWith('drink:')) return 'product-images';
  return slot.startsWith('coach:') ? 'team-photos' : 'marketing-materials';
}

interface NewFile extends Watch {
  id: string;
  file: File;
  slot: string;
}

/** Resolves to the copy that the library already has, if the site may show that one. */
async function uploadFor(backend: Backend, { id, file, slot, ...watch }: NewFile): Promise<StoredFile> {
  const destination = { area: areaFor(slot), folder: '', columns: columnsOf(noDescription) };
  const send = async (allowsDuplicate: boolean) =>
    (await uploadFile(backend, { id, file, destination, allowsDuplicate, stage: 'waiting', progress: 0 }, watch))
      .stored as StoredFile;
  const stored = await send(false);
  return stored.bucket_id === PRIVATE_AREA || stored.trashed_at ? send(true) : stored;
}

export const useUploadFor = () => useBackendMutation(uploadFor, changesLibrary);
