import { openedHere } from '@pulso/shared';
import { Button, ButtonLink, color, Muted, Notice, QueryState, radius, Row, Stack, Subheading } from '@pulso/shared/ui';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { useAccess } from '../../library/access';
import { Frame } from '../../library/thumbnail';
import { useAddress } from '../../library/address';
import { useWording } from '../../library/use-wording';
import { VideoWarning } from '../../library/video-warning';
import { useText } from '../../text';
import { PageLink } from './page-link';
import { SlotPicture } from './slot-picture';
import { useAddressedSlot } from './use-choosing';
import { usePlacing } from './use-placing';

const Banner = styled(Row)`
  --quiet: ${color.mist};
  --focus: ${color.highlight};
  gap: 1rem 1.25rem;
  padding: 1rem 1.25rem 1rem 1rem;
  border-radius: ${radius.medium};
  background: ${color.ink};
  color: ${color.ground};

  ${Frame} {
    width: clamp(5rem, 12vw, 8.5rem);
    aspect-ratio: 4 / 3;
    border-radius: ${radius.small};
  }
  ${Stack} {
    flex: 1 1 11rem;
    overflow-wrap: anywhere;
  }
`;

export function ChoosingBanner() {
  const t = useText();
  const wording = useWording();
  const { isManager } = useAccess();
  const [, , linkTo] = useAddress();
  const [slot, query] = useAddressedSlot();
  const { place, isBusy } = usePlacing();
  if (!slot) {
    const notice = (
      <Notice $tone="warning">
        <Row $justify="space-between">
          {t(isManager ? 'errors.slot_gone' : 'slots.managersOnly')}
          <ButtonLink $variant="outline" to={linkTo({ slot: '' })} replace>
            {t('slots.justBrowse')}
          </ButtonLink>
        </Row>
      </Notice>
    );
    return isManager ? <QueryState query={query}>{() => notice}</QueryState> : notice;
  }
  return (
    <>
      <Banner as="section">
        <SlotPicture slot={slot} />
        <Stack $gap={0.25} $align="flex-start">
          <Subheading>{t(`slots.chooseFor.${slot.kind}`, { slot: wording.slot(slot) })}</Subheading>
          <Muted>
            {t('slots.nowShowing', { name: slot.file?.file_name ?? t(slot.hasArt ? 'slots.art' : 'slots.empty') })} ·{' '}
            <PageLink slot={slot.slot}>{t('slots.seePage')}</PageLink>
          </Muted>
          {slot.file && slot.kind === 'picture' && (
            <Link to={linkTo({ file: slot.file.id })} state={openedHere}>
              {t(slot.file.alt_text || slot.file.alt_text_es ? 'slots.editAlt' : 'slots.addAlt')}
            </Link>
          )}
        </Stack>
        <Row $gap={0.5}>
          {slot.file && (
            <Button $variant="outline" disabled={isBusy} onClick={() => void place(slot, null, slot.file)}>
              {t('slots.useArt')}
            </Button>
          )}
          <ButtonLink $variant="light" to="/staff/admin/content?tab=pictures">
            {t('slots.done')}
          </ButtonLink>
        </Row>
      </Banner>
      {slot.file && <VideoWarning file={slot.file} />}
    </>
  );
}
