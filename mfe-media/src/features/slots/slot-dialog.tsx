import { color, Dialog, Eyebrow, Grid, Muted, QueryState, radius, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { kindOf, type MediaFile } from '../../library/media-file';
import { Frame } from '../../library/thumbnail';
import { pageSlots, useWording } from '../../library/use-wording';
import { VideoWarning } from '../../library/video-warning';
import { useText } from '../../text';
import { useSlots, type Slot } from './api';
import { SlotPicture } from './slot-picture';
import { usePlacing } from './use-placing';

const groups = ['page', 'program', 'drink', 'coach'] as const;
const siteOrder: string[] = [...pageSlots];

function slotsIn(group: string, slots: Slot[], file: MediaFile): Slot[] {
  const kind = kindOf(file) === 'video' ? 'video' : 'picture';
  return slots
    .filter((each) => each.kind === kind && (/^(\w+):/.exec(each.slot)?.[1] ?? 'page') === group)
    .sort((a, b) => siteOrder.indexOf(a.slot) - siteOrder.indexOf(b.slot));
}

const Option = styled.button`
  display: flex;
  align-items: center;
  gap: 0.7rem;
  min-width: 0;
  padding: 0.4rem;
  border: 1px solid ${color.line};
  border-radius: ${radius.small};
  background: none;
  font-size: 0.9375rem;
  line-height: 1.25;
  text-align: start;
  overflow-wrap: anywhere;

  &:hover:enabled {
    border-color: ${color.ink};
  }
  &[aria-current='true'] {
    background: ${color.highlight};
  }
  ${Frame} {
    flex: none;
    width: 4rem;
    height: 3rem;
    border-radius: 6px;
  }
  small {
    display: block;
    color: ${color.inkSoft};
  }
`;

export function SlotDialog({ file, onClose }: { file: MediaFile; onClose: () => void }) {
  const t = useText();
  const wording = useWording();
  const { place, isBusy } = usePlacing();
  const query = useSlots();
  function option(slot: Slot) {
    const isHere = slot.file?.id === file.id;
    return (
      <Option
        key={slot.slot}
        type="button"
        aria-current={isHere}
        disabled={isBusy || isHere}
        onClick={async () => (await place(slot, file, slot.file)) && onClose()}
      >
        <span aria-hidden>
          <SlotPicture slot={slot} />
        </span>
        <span>
          <strong>{wording.slot(slot)}</strong>
          <small>
            {isHere ? t('slots.thisFile') : (slot.file?.file_name ?? t(slot.hasArt ? 'slots.art' : 'slots.empty'))}
          </small>
        </span>
      </Option>
    );
  }
  return (
    <Dialog title={t('slots.where', { name: file.file_name })} onClose={onClose} width={56}>
      <Muted>{t('slots.whereHint')}</Muted>
      <VideoWarning file={file} />
      <QueryState query={query}>
        {(slots) =>
          groups.map((group) => {
            const options = slotsIn(group, slots, file);
            return (
              options.length > 0 && (
                <Stack as="section" key={group} $gap={0.5}>
                  <Eyebrow as="h3">{t(`slots.groups.${group}`)}</Eyebrow>
                  <Grid $min={15} $gap={0.5} $keepEmpty>
                    {options.map(option)}
                  </Grid>
                </Stack>
              )
            );
          })
        }
      </QueryState>
    </Dialog>
  );
}
