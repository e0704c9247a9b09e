import { Checkbox } from '@pulso/shared/ui';
import { useText } from '../../../text';
import type { Selection } from './use-selection';

export function SelectPage({ selection }: { selection: Selection }) {
  const t = useText();
  return <Checkbox label={t('selection.page')} checked={selection.coversPage} onChange={selection.togglePage} />;
}
