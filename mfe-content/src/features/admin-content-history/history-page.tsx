import { pageParam, useAddressState } from '@pulso/shared';
import { EmptyState, PagedList, Stack, StaffPage } from '@pulso/shared/ui';
import { History } from 'lucide-react';
import { PublishBar } from '../../publishing/publish-bar';
import { PAGE_SIZE, useSaves } from './api';
import { SaveEntry } from './save-entry';
import { useText } from './text';
import { useTelling } from './use-telling';

export default function HistoryPage() {
  const t = useText();
  const telling = useTelling();
  const [{ page }, change] = useAddressState({ page: pageParam });
  return (
    <StaffPage title={t('title')} subtitle={t('subtitle')}>
      <PublishBar />
      <PagedList
        query={useSaves(page)}
        page={page}
        pageSize={PAGE_SIZE}
        onChange={(next) => change({ page: next })}
        empty={<EmptyState icon={<History />} title={t('empty')} hint={t('emptyHint')} />}
      >
        {({ saves }) => (
          <Stack as="ol" role="list" $gap={0.75}>
            {saves.map((save) => (
              <SaveEntry key={save.id} save={save} telling={telling} />
            ))}
          </Stack>
        )}
      </PagedList>
    </StaffPage>
  );
}
