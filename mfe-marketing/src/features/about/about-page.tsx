import { ButtonLink } from '@pulso/shared/ui';
import { ClosingCall } from '../../sections/closing-call';
import { useText } from '../../text';
import { Impact } from './impact';
import { Mission } from './mission';
import { Offer } from './offer';
import { Opening } from './opening';
import { Story } from './story';
import { Team } from './team';

export default function AboutPage() {
  const t = useText();
  return (
    <>
      <Opening />
      <Mission />
      <Story />
      <Offer />
      <Team />
      <Impact />
      <ClosingCall heading={t('about.closing.heading')} lead={t('about.closing.lead')}>
        <ButtonLink to="/class-schedule" $variant="ink" $large>
          {t('bookClass')}
        </ButtonLink>
        <ButtonLink to="/challenge" $variant="outline" $large>
          {t('home.hero.challenge')}
        </ButtonLink>
      </ClosingCall>
    </>
  );
}
