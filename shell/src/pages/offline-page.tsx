import { ButtonLink, PageMessage } from '@pulso/shared/ui';
import { useText } from '../text';

/** What the service worker shows for a page that it has no copy of. */
export function OfflinePage() {
  const t = useText();
  return (
    <PageMessage title={t('offline.title')} body={t('offline.hint')}>
      <ButtonLink to="/menu">{t('offline.menu')}</ButtonLink>
    </PageMessage>
  );
}
