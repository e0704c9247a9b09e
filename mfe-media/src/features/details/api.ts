import { unwrap, useBackendQuery } from '@pulso/shared';
import { LIBRARY, withLinks } from '../../library/api';
import type { Linked, ShownFile } from '../../library/media-file';

type Details = ShownFile & { uploader: string | null };
export type DetailedFile = Linked<Details>;

/** Well inside the life of a private link. */
const REFRESH_MS = 3 * 60_000;

/** Null for a file that is gone or not the caller's to see. */
export function useFileDetails(id: string) {
  return useBackendQuery<DetailedFile | null>(
    [LIBRARY, 'file', id],
    async (backend) => {
      const file = unwrap(await backend.rpc('media_file_details', { file_id: id })) as unknown as Details | null;
      return file?.id ? ((await withLinks(backend, [file]))[0] ?? null) : null;
    },
    { staleTime: 0, gcTime: 0, refetchInterval: REFRESH_MS },
  );
}
