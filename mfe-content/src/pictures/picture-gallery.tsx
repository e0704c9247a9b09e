import { Card, Grid, Muted, QueryState, Stack, Subheading } from '@pulso/shared/ui';
import { useWords } from '../words';
import { useSlots, type Slot } from './api';
import { SlotCard } from './slot-card';
import { slotName } from './slot-name';

const groups = ['page', 'program', 'drink', 'coach'] as const;

const groupOf = ({ slot }: Slot): string => (slot.includes(':') ? slot.slice(0, slot.indexOf(':')) : 'page');

export function PictureGallery() {
  const words = useWords();
  const { t } = words;
  return (
    <>
      <Muted>{t('pictures.hint')}</Muted>
      <QueryState query={useSlots()}>
        {(slots) =>
          groups
            .filter((group) => slots.some((slot) => groupOf(slot) === group))
            .map((group) => (
              <Stack as="section" key={group} $gap={0.75}>
                <Subheading>{t(`pictures.groups.${group}`)}</Subheading>
                <Grid $min={14} $gap={0.75} $keepEmpty>
                  {slots
                    .filter((slot) => groupOf(slot) === group)
                    .map((slot) => (
                      <Card key={slot.slot}>
                        <SlotCard slot={slot.slot} name={slotName(words, slot)} />
                      </Card>
                    ))}
                </Grid>
              </Stack>
            ))
        }
      </QueryState>
    </>
  );
}
