import { Button, color, Muted, radius, Row, Stack, TextButton } from '@pulso/shared/ui';
import { Globe } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { useAccess } from '../../library/access';
import { PRIVATE_AREA } from '../../library/areas';
import { kindOf, type MediaFile } from '../../library/media-file';
import { useWording } from '../../library/use-wording';
import { useText } from '../../text';
import { PageLink } from './page-link';
import { SlotDialog } from './slot-dialog';
import { usePlacing } from './use-placing';

const Panel = styled(Stack)`
  padding: 0.75rem 1rem;
  border-radius: ${radius.small};
  background: ${color.ground};

  li {
    font-size: 0.9375rem;
  }
`;

export function FileUsage({ file }: { file: MediaFile }) {
  const t = useText();
  const wording = useWording();
  const { isManager } = useAccess();
  const { place, isBusy } = usePlacing();
  const [isPicking, setPicking] = useState(false);
  const kind = kindOf(file);
  if (file.trashed_at || (kind !== 'image' && kind !== 'video')) return null;
  if (file.bucket_id === PRIVATE_AREA) return <Muted>{t('errors.file_is_private')}</Muted>;
  const isUsed = file.used_in.length > 0;
  const clearing = ({ hasArt }: { hasArt: boolean }): string => t(hasArt ? 'slots.useArt' : 'slots.remove');
  return (
    <Panel as="section" aria-label={t('slots.usage')} $gap={0.25}>
      <Row $justify="space-between">
        <strong>{t(isUsed ? 'slots.usedIn' : 'slots.unused')}</strong>
        {isManager && (
          <Button $variant="ink" onClick={() => setPicking(true)}>
            <Globe /> {t('slots.use')}
          </Button>
        )}
      </Row>
      {isUsed && (
        <ul role="list">
          {file.used_in.map((slot) => (
            <Row as="li" key={slot.slot} $justify="space-between">
              <PageLink slot={slot.slot}>{wording.slot(slot)}</PageLink>
              {isManager && (
                <TextButton
                  aria-label={`${clearing(slot)}: ${wording.slot(slot)}`}
                  disabled={isBusy}
                  onClick={() => void place(slot, null, file)}
                >
                  {clearing(slot)}
                </TextButton>
              )}
            </Row>
          ))}
        </ul>
      )}
      {isUsed && kind === 'image' && !file.alt_text && !file.alt_text_es && <Muted>{t('slots.needsAlt')}</Muted>}
      {isPicking && <SlotDialog file={file} onClose={() => setPicking(false)} />}
    </Panel>
  );
}
