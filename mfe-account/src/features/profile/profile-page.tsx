import { Page, QueryState } from '@pulso/shared/ui';
import { useOwnProfile } from '../../own-profile/api';
import { useText } from '../../text';
import { DetailsForm } from './details-form';
import { MessageSettings } from './messages/message-settings';
import { PrivacySettings } from './privacy/privacy-settings';
import { SignInSettings } from './security/sign-in-settings';
import { TwoStepSettings } from './security/two-step-settings';
import { SettingGroup } from './setting';

export default function ProfilePage() {
  const t = useText();
  return (
    <Page title={t('profile.title')} back={{ to: '/account', label: t('dashboard.title') }} width={62}>
      <QueryState query={useOwnProfile()}>
        {(profile) => (
          <>
            <SettingGroup title={t('details.title')} hint={t('details.hint')}>
              <DetailsForm profile={profile} />
            </SettingGroup>
            <SettingGroup title={t('messages.title')} hint={t('messages.hint')}>
              <MessageSettings />
            </SettingGroup>
            <SettingGroup title={t('profile.signIn')} hint={t('profile.signInHint')}>
              <SignInSettings profile={profile} />
            </SettingGroup>
            <SettingGroup title={t('twoStep.title')} hint={t('twoStep.hint')}>
              <TwoStepSettings knownPhone={profile.phone} />
            </SettingGroup>
            <SettingGroup title={t('privacy.title')} hint={t('privacy.hint')}>
              <PrivacySettings email={profile.email} />
            </SettingGroup>
          </>
        )}
      </QueryState>
    </Page>
  );
}
