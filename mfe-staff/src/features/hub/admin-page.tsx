import { RemoteFragment } from '@pulso/shared';
import { Grid, Page, Stack, Subheading } from '@pulso/shared/ui';
import { useText } from '../../text';
import { ToolList } from './tool-list';
import { adminTools } from './tools';

export default function AdminPage() {
  const t = useText();
  return (
    <Page title={t('tools.admin.title')} subtitle={t('admin.subtitle')} back={{ to: '/staff', label: t('home.title') }}>
      <Grid $min={18} $gap={0.75}>
        <RemoteFragment name="mfe-staff/time-pending" />
        <RemoteFragment name="mfe-staff/studio-pending" />
        <RemoteFragment name="mfe-staff/owner-pending" />
      </Grid>
      {adminTools.map(({ group, tools }) => (
        <Stack as="section" key={group} $gap={0.75}>
          <Subheading>{t(`admin.groups.${group}`)}</Subheading>
          <ToolList tools={tools} />
        </Stack>
      ))}
    </Page>
  );
}
