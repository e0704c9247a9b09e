import { handOffs, useContent } from '@pulso/shared';
import { color, Container, Display, hues, Lead, media, radius, Section, Stack } from '@pulso/shared/ui';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { useText } from '../../text';

const Band = styled(Section)`
  padding-block: clamp(1.75rem, 4vw, 3.5rem) 0;

  h1 {
    font-size: clamp(2.4rem, 1.4rem + 4.2vw, 5rem);
  }
  > div {
    display: flex;
    align-items: flex-end;
    justify-content: space-between;
    gap: 2rem;
  }
`;

const Views = styled.nav`
  display: flex;
  margin-top: 0.75rem;

  a {
    padding: 0.75rem clamp(0.9rem, 3vw, 1.5rem);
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

export function StudioHeader({ view }: { view: 'schedule' | 'appointment' }) {
  const t = useText();
  const { booking, programs } = useContent();
  const brights = programs.map(({ hue }) => hues[hue].bright);
  return (
    <Band $ground="ink">
      <Container>
        <Stack $gap={0.75}>
          <Display>{t(view === 'schedule' ? 'page.title' : 'appointment.title')}</Display>
          <Lead>{t(view === 'schedule' ? 'page.intro' : 'appointment.intro')}</Lead>
          <Views aria-label={t('page.views')}>
            <Link to="/class-schedule" aria-current={view === 'schedule'}>
              {t('page.classes')}
            </Link>
            <Link to={handOffs(booking).appointment} aria-current={view === 'appointment'}>
              {t('page.oneOnOne')}
            </Link>
          </Views>
        </Stack>
        <Beat>
          {brights.length > 0 &&
            beatHeights.map((height, at) => (
              <span key={at} style={{ height: `${height}rem`, background: brights[at % brights.length] }} />
            ))}
        </Beat>
      </Container>
    </Band>
  );
}
