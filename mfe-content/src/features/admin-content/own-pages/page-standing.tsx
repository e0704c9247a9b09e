import { Badge } from '@pulso/shared/ui';
import type { LivePage } from './api';
import { useText } from './text';

export function PageStanding({ live, isDirty }: { live?: LivePage; isDirty?: boolean }) {
  const t = useText();
  if (!live) return <Badge>{t('standing.draft')}</Badge>;
  return (
    <>
      <Badge $tone="success">{t('standing.published')}</Badge>
      {(live.hasChanges || isDirty) && <Badge $tone="warning">{t('standing.changed')}</Badge>}
    </>
  );
}
