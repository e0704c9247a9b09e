import { Button, ButtonLink, Choices, EmptyState, Row } from '@pulso/shared/ui';
import { FolderPlus, Lock, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useAccess } from '../../library/access';
import { into } from '../../library/address';
import { PRIVATE_AREA } from '../../library/areas';
import type { Choosing } from '../../library/media-file';
import { useAddress } from '../../library/use-address';
import { useText } from '../../text';
import { useAreaTotals } from './api';
import { Breadcrumb } from './breadcrumb';
import { Contents } from './contents';
import { Filters } from './filters';
import { NewFolderPanel } from './folders/new-folder-panel';

export function BrowsePanel({ choosing }: { choosing?: Choosing }) {
  const t = useText();
  const access = useAccess();
  const [address, go, linkTo] = useAddress();
  const [isAddingFolder, setAddingFolder] = useState(false);
  const trashed = useAreaTotals().data?.[address.area]?.trashed;
  const areas = access.areas.filter((area) => !choosing || area !== PRIVATE_AREA);
  const areaButtons = (
    <Choices
      label={t('browse.areas')}
      options={areas.map((area) => ({ value: area, label: t(`areas.${area}.name`) }))}
      value={address.area}
      onChange={(area) => go({ ...into({ area, folder: '' }), q: address.q, trash: address.trash })}
    />
  );
  if (!access.areas.includes(address.area)) {
    return (
      <>
        {areaButtons}
        <EmptyState icon={<Lock />} title={t('areas.adminsOnly')} hint={t('areas.adminsOnlyHint')} />
      </>
    );
  }
  return (
    <>
      <Row $justify="space-between">
        {areaButtons}
        {!address.trash && !choosing && (
          <Row $gap={0.4}>
            <Button $variant="outline" aria-expanded={isAddingFolder} onClick={() => setAddingFolder(!isAddingFolder)}>
              <FolderPlus /> {t('folders.new')}
            </Button>
            <ButtonLink $variant="quiet" to={linkTo({ trash: true, q: '', category: '' })}>
              <Trash2 /> {t('trash.title')} {trashed ? `(${trashed})` : ''}
            </ButtonLink>
          </Row>
        )}
      </Row>
      {isAddingFolder && !address.trash && <NewFolderPanel place={address} onClose={() => setAddingFolder(false)} />}
      <Filters />
      <Contents choosing={choosing} breadcrumb={<Breadcrumb />} />
    </>
  );
}
