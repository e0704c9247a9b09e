import { Page } from '@pulso/shared/ui';
import { useText } from '../../text';
import { Directory } from './directory';

export default function UsersPage() {
  const t = useText();
  return (
    <Page
      title={t('tools.users.title')}
      subtitle={t('people.subtitle')}
      back={{ to: '/staff/admin', label: t('tools.admin.title') }}
      width={60}
    >
      <Directory />
    </Page>
  );
}
