import { handOffs, useContent } from '@pulso/shared';
import { color, Container, Display, hues, Lead, media, radius, Section, Stack } from '@pulso/shared/ui';
import { memo } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { useText } from '../../text';
import { appointmentCode } from './appointments/appointment-code';

const Band = styled(Section)`
  padding-block: clamp(1rem, 4vw, 3.5rem) 0;

  h1 {
    font-size: clamp(1.9rem, 0.7rem + 5.2vw, 5rem);
  }
  p {
    font-size: clamp(0.9375rem, 0.75rem + 0.7vw, 1.3125rem);
    line-height: 1.35;
  }
  > div {
    display: flex;
    align-items: flex-end;
    justify-content: space-between;
    gap: 2rem;
  }
`;

const Words = styled(Stack)`
  gap: clamp(0.35rem, 1vw, 0.75rem);
`;

const Views = styled.nav`
  display: flex;
  margin-top: clamp(0.35rem, 1vw, 0.75rem);

  a {
    padding: 0.625rem clamp(0.9rem, 3vw, 1.5rem);
    border-radius: ${radius.medium} ${radius.medium} 0 0;
    font-weight: 700;
    text-decoration: none;
  }
  a:hover {
    background: ${color.inkRaised};
  }
  a[aria-current='true'] {
    background: ${color.ground};
    color: ${color.ink};
  }
`;

const Beat = styled.div`
  display: none;
  flex: none;
  align-items: flex-end;
  gap: 0.6rem;

  ${media.desktop} {
    display: flex;
  }
  span {
    width: clamp(2.5rem, 4vw, 3.75rem);
    border-radius: ${radius.pill} ${radius.pill} 0 0;
  }
`;

const beatHeights = [7, 11.5, 15, 9, 12.5];

export const StudioHeader = memo(function StudioHeader({ view }: { view: 'schedule' | 'appointment' }) {
  const t = useText();
  const { booking, programs, rules } = useContent();
  const brights = programs.map(({ hue }) => hues[hue].bright);
  const intro = rules.requiresPass ? 'page.introWithPass' : 'page.intro';
  return (
    <Band $ground="ink">
      <Container>
        <Words>
          <Display>{t(view === 'schedule' ? 'page.title' : 'appointment.title')}</Display>
          <Lead>{t(view === 'schedule' ? intro : 'appointment.intro')}</Lead>
          <Views aria-label={t('page.views')}>
            <Link to="/class-schedule" data-view="schedule" suppressHydrationWarning aria-current={view === 'schedule'}>
              {t('page.classes')}
            </Link>
            <Link
              to={handOffs(booking).appointment}
              data-view="appointment"
              suppressHydrationWarning
              onPointerEnter={appointmentCode.warm}
              onFocus={appointmentCode.warm}
              aria-current={view === 'appointment'}
            >
              {t('page.oneOnOne')}
            </Link>
          </Views>
        </Words>
        <Beat>
          {brights.length > 0 &&
            beatHeights.map((height, at) => (
              <span key={at} style={{ height: `${height}rem`, background: brights[at % brights.length] }} />
            ))}
        </Beat>
      </Container>
    </Band>
  );
});
