import { Button } from '@pulso/shared/ui';
import { Check } from 'lucide-react';
import { useText } from '../text';
import { PRIVATE_AREA } from './areas';
import { kindOf, type Choosing, type StoredFile } from './media-file';

export function ChooseButton({ file, choosing }: { file: StoredFile; choosing: Choosing }) {
  const t = useText();
  if (kindOf(file) !== choosing.kind || file.bucket_id === PRIVATE_AREA || file.trashed_at) return null;
  const isChosen = choosing.isChosen(file);
  const label = t(isChosen ? 'slots.chosen' : 'slots.choose');
  return (
    <Button
      $variant={isChosen ? 'ink' : 'primary'}
      aria-label={`${label}: ${file.file_name}`}
      aria-disabled={isChosen || choosing.isBusy}
      onClick={() => !isChosen && !choosing.isBusy && choosing.choose(file)}
    >
      {isChosen && <Check />} {label}
    </Button>
  );
}
