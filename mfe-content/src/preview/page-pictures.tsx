import { color, Grid, Muted, radius, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import type { Slot } from '../pictures/api';
import { slotName } from '../pictures/slot-name';
import { SlotPreview } from '../pictures/slot-preview';
import { useWords } from '../words';
import { useText } from './text';

const Part = styled(Stack)`
  padding-top: 1.25rem;
  border-top: 1px solid ${color.line};

  h3 {
    font-size: 1.125rem;
  }
`;

const Tile = styled.button`
  display: grid;
  align-content: start;
  gap: 0.3rem;
  padding: 0;
  border: 0;
  border-radius: ${radius.small};
  background: none;
  font-size: 0.8125rem;
  line-height: 1.25;
  text-align: start;
  overflow-wrap: anywhere;
`;

/** The keyboard's way to the pictures that the preview shows. */
export function PagePictures({ slots, onChoose }: { slots: Slot[]; onChoose: (slot: string) => void }) {
  const t = useText();
  const words = useWords();
  if (slots.length === 0) return null;
  return (
    <Part>
      <Stack $gap={0.25}>
        <h3>{t('pictures')}</h3>
        <Muted>{t('picturesHint')}</Muted>
      </Stack>
      <Grid $min={6.5} $gap={0.75} $keepEmpty>
        {slots.map((slot) => (
          <Tile
            key={slot.slot}
            type="button"
            aria-label={t('change', { name: slotName(words, slot) })}
            onClick={() => onChoose(slot.slot)}
          >
            <SlotPreview slot={slot.slot} />
            {slotName(words, slot)}
          </Tile>
        ))}
      </Grid>
    </Part>
  );
}
