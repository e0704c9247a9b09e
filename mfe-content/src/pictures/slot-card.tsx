import { useOutcomeToast } from '@pulso/shared/forms';
import { ButtonLink, Muted, Row, Stack, TextButton, useConfirm } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { text, useText } from '../text';
import { useRestoreArt, useSlot } from './api';
import { SlotPreview } from './slot-preview';

const Frame = styled.div<{ $isCompact?: boolean }>`
  display: flex;
  gap: 0.75rem 1rem;
  overflow-wrap: anywhere;
  ${({ $isCompact }) => ($isCompact ? 'align-items: center;' : 'flex-direction: column;')}
`;

export function SlotCard({ slot, name, isCompact }: { slot: string; name: string; isCompact?: boolean }) {
  const t = useText();
  const report = useOutcomeToast(text);
  const [confirm, question] = useConfirm();
  const restoring = useRestoreArt();
  const stored = useSlot(slot);
  const clearing = stored?.hasArt ? 'restore' : 'remove';

  async function restore(): Promise<void> {
    if (
      await confirm({
        title: t(`pictures.${clearing}Title`),
        body: t('pictures.restoreBody'),
        confirmLabel: t(`pictures.${clearing}`),
      })
    )
      await report(restoring.mutateAsync({ slot, file: stored?.file }), { success: t('form.saved') });
  }

  return (
    <Frame role="group" aria-label={name} $isCompact={isCompact}>
      <SlotPreview slot={slot} width={isCompact ? 6 : undefined} />
      <Stack $gap={0.4}>
        <div>
          <strong>{name}</strong>
          <Muted>{stored && (stored.file?.name ?? t(stored.hasArt ? 'pictures.art' : 'pictures.empty'))}</Muted>
        </div>
        <Row>
          <ButtonLink $variant="outline" to={`/media?slot=${encodeURIComponent(slot)}`}>
            {t(stored?.kind === 'video' ? 'pictures.chooseVideo' : 'pictures.choose')}
          </ButtonLink>
          {stored?.file && (
            <TextButton disabled={restoring.isPending} onClick={restore}>
              {t(`pictures.${clearing}`)}
            </TextButton>
          )}
        </Row>
      </Stack>
      {question}
    </Frame>
  );
}
