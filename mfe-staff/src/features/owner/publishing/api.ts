import {
  unwrap,
  useBackendQuery,
  useContent,
  useLanguage,
  type Content,
  type Language,
  type PublishStatus,
} from '@pulso/shared';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { EDITED } from '../api';

const WHILE_PUBLISHING_MS = 800;
const WHILE_LIVE_MS = 10_000;
const PATIENCE_MS = 10_000;

async function readSiteFile<Value>(path: string): Promise<Value> {
  const reply = await fetch(path, { cache: 'no-store', signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!reply.ok) throw new Error(`${path} answered ${reply.status}`);
  return (await reply.json()) as Value;
}

const publishStatus = {
  queryKey: ['publish-status'],
  queryFn: () => readSiteFile<PublishStatus>('/publish-status.json'),
};

/** The revision that the database holds, and what the public site says of itself. */
export function usePublishing(): { saved?: number; status?: PublishStatus } {
  const { data: saved } = useBackendQuery(
    [EDITED, 'revision'],
    async (backend) => Number(unwrap(await backend.rpc('content_revision'))),
    { staleTime: 0, refetchInterval: WHILE_LIVE_MS },
  );
  const { data: status } = useQuery({
    ...publishStatus,
    staleTime: 0,
    refetchInterval: ({ state }) => ((state.data?.revision ?? 0) < (saved ?? 0) ? WHILE_PUBLISHING_MS : WHILE_LIVE_MS),
  });
  return { saved, status };
}

/** The pictures that are live now, where `useContent` has those that the tab opened with. */
export function useLivePictures(): Content['pictures'] {
  const opened = useContent();
  const language = useLanguage();
  const revision = useQuery(publishStatus).data?.revision ?? opened.revision;
  const live = useQuery({
    queryKey: ['live-content', revision],
    queryFn: () => readSiteFile<Record<Language, Content>>('/content.json'),
    enabled: revision !== opened.revision,
    placeholderData: keepPreviousData,
  });
  // A drink that was just hidden is no longer published, and keeps the picture that it had.
  return { ...opened.pictures, ...live.data?.[language].pictures };
}
