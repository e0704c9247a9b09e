import { directionsUrl, RemoteFragment, useContent } from '@pulso/shared';
import { ButtonAnchor, ButtonLink, useKitText, VisuallyHidden } from '@pulso/shared/ui';
import { MapPin } from 'lucide-react';
import { Navigate, useLocation } from 'react-router-dom';
import { Arranged } from '../../sections/arranged';
import { ClosingCall } from '../../sections/closing-call';
import { useText } from '../../text';
import { AboutTeaser } from './about-teaser';
import { isBookingHash } from './booking-hash';
import { Hero } from './hero';
import { ProgramsTeaser } from './programs-teaser';
import { Testimonials } from './testimonials';
import { TransformationCall } from './transformation-call';

export default function HomePage() {
  const t = useText();
  const kit = useKitText();
  const { business } = useContent();
  const { hash } = useLocation();
  if (isBookingHash(hash)) return <Navigate replace to={`/class-schedule${hash}`} />;
  const closing = (
    <ClosingCall heading={t('home.closing.heading')} lead={t('home.closing.lead', { street: business.street })}>
      <ButtonLink to="/class-schedule" $variant="ink" $large>
        {t('bookClass')}
      </ButtonLink>
      <ButtonAnchor href={directionsUrl(business)} target="_blank" rel="noreferrer" $variant="outline" $large>
        <MapPin />
        {t('home.closing.directions')} <VisuallyHidden>{kit('newTab')}</VisuallyHidden>
      </ButtonAnchor>
    </ClosingCall>
  );
  const sections = {
    about: <AboutTeaser />,
    featured: <RemoteFragment name="mfe-menu/featured-drinks" />,
    programs: <ProgramsTeaser />,
    challenge: <TransformationCall />,
    testimonials: <Testimonials />,
    closing,
  };
  return (
    <Arranged path="/" sections={sections}>
      <Hero />
    </Arranged>
  );
}
