import { ButtonLink } from '@pulso/shared/ui';
import { Arranged } from '../../sections/arranged';
import { ClosingCall } from '../../sections/closing-call';
import { useText } from '../../text';
import { Impact } from './impact';
import { Mission } from './mission';
import { Offer } from './offer';
import { Opening } from './opening';
import { Pillars } from './pillars';
import { Story } from './story';
import { Team } from './team';

export default function AboutPage() {
  const t = useText();
  const closing = (
    <ClosingCall heading={t('about.closing.heading')} lead={t('about.closing.lead')}>
      <ButtonLink to="/class-schedule" $variant="ink" $large>
        {t('bookClass')}
      </ButtonLink>
      {t('home.hero.challenge') && (
        <ButtonLink to="/challenge" $variant="outline" $large>
          {t('home.hero.challenge')}
        </ButtonLink>
      )}
    </ClosingCall>
  );
  const sections = {
    pillars: <Pillars />,
    mission: <Mission />,
    story: <Story />,
    offer: <Offer />,
    team: <Team />,
    impact: <Impact />,
    closing,
  };
  return (
    <Arranged path="/about" sections={sections}>
      <Opening />
    </Arranged>
  );
}
