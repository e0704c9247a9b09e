import { Button, Row } from '@pulso/shared/ui';
import { useSlot } from '../../../pictures/api';
import { SlotPreview } from '../../../pictures/slot-preview';
import { useText } from './text';

export function PictureButton({ slot, onChoose }: { slot: string; onChoose: (slot: string) => void }) {
  const t = useText();
  const file = useSlot(slot)?.file;
  return (
    <Row>
      <SlotPreview slot={slot} width={4} />
      <Button $variant="outline" onClick={() => onChoose(slot)}>
        {t(file ? 'picture.change' : 'picture.choose')}
      </Button>
    </Row>
  );
}
