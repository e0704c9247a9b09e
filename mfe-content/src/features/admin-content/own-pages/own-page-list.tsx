import { useAddressDialog } from '@pulso/shared';
import { Button, Dialog, EmptyState, Muted, Notice, QueryState, Row, Stack, Subheading } from '@pulso/shared/ui';
import { FilePlus, Plus } from 'lucide-react';
import { useState } from 'react';
import { useItems } from '../../../api';
import { NEW } from '../../../lists/item-dialog';
import { Rows } from '../../../rows';
import { useText } from '../../../text';
import { useLivePages, type LivePage, type Page } from './api';
import { NewPageDialog } from './new-page-dialog';
import { OwnPageEditor } from './own-page-editor';
import { PageRow } from './page-row';

interface Listed {
  pages: Page[];
  livePages: LivePage[];
}

function OpenPage({ id, onClose, ...listed }: Listed & { id: string; onClose(): void }) {
  const t = useText();
  const stored = listed.pages.find((page) => page.id === id);
  // The form stays up, with what was typed, when someone else deletes the page.
  const [opened] = useState(stored);
  const page = stored ?? opened;
  if (page) return <OwnPageEditor page={page} onClose={onClose} {...listed} />;
  return (
    <Dialog title={t('lists.pages.title')} onClose={onClose}>
      <Notice $tone="warning">{t('errors.content_gone')}</Notice>
    </Dialog>
  );
}

function Pages({ pages, livePages }: Listed) {
  const t = useText();
  const { opened, open, close } = useAddressDialog('page');
  return (
    <>
      {pages.length === 0 ? (
        <EmptyState icon={<FilePlus />} title={t('lists.pages.empty')} />
      ) : (
        <Rows role="list">
          {pages.map((page, place) => (
            <PageRow
              key={page.id}
              page={page}
              live={livePages.find(({ id }) => id === page.id)}
              above={pages[place - 1]}
              below={pages[place + 1]}
              onEdit={() => open(page.id)}
            />
          ))}
        </Rows>
      )}
      {opened === NEW && <NewPageDialog pages={pages} onMade={open} onClose={close} />}
      {opened && opened !== NEW && (
        <OpenPage key={opened} id={opened} pages={pages} livePages={livePages} onClose={close} />
      )}
    </>
  );
}

export function OwnPageList() {
  const t = useText();
  const { open } = useAddressDialog('page');
  const [pages, livePages] = [useItems('pages'), useLivePages()];
  return (
    <Stack as="section" $gap={1.25}>
      <Row>
        <Stack $gap={0.25} style={{ flex: '1 1 18rem' }}>
          <Subheading>{t('lists.pages.title')}</Subheading>
          <Muted>{t('lists.pages.hint')}</Muted>
        </Stack>
        <Button onClick={() => open(NEW)}>
          <Plus /> {t('lists.pages.add')}
        </Button>
      </Row>
      <QueryState query={pages}>
        {(all) => <QueryState query={livePages}>{(live) => <Pages pages={all} livePages={live} />}</QueryState>}
      </QueryState>
    </Stack>
  );
}
