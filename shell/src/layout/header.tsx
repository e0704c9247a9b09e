import { phoneLabel, useContent } from '@pulso/shared';
import { ButtonLink, color, Container, IconButton, media, size } from '@pulso/shared/ui';
import { Phone, UserRound } from 'lucide-react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { useText } from '../text';
import { Brand } from './brand';
import { DesktopNav } from './desktop-nav';
import { LanguageSwitch } from './language-switch';
import { MobileMenu } from './mobile-menu';
import { useAccountPath } from './site-links';

const Bar = styled.header`
  position: sticky;
  z-index: 50;
  top: 0;
  background: ${color.ground};
  box-shadow: 0 1px ${color.line};

  summary {
    list-style: none;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  @media print {
    display: none;
  }
`;

const Inside = styled(Container)`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.5rem;
  height: ${size.header};
`;

const Tools = styled.div`
  display: flex;
  flex: none;
  align-items: center;
`;

const DesktopOnly = styled.div`
  display: none;
  gap: 0.6rem;

  ${media.desktop} {
    display: flex;
  }
`;

export function Header() {
  const t = useText();
  const { phone } = useContent().business;
  return (
    <Bar>
      <Inside>
        <Brand />
        <DesktopNav />
        <Tools>
          <LanguageSwitch />
          <IconButton as="a" href={`tel:${phone}`} aria-label={t('nav.call', { phone: phoneLabel(phone) })}>
            <Phone />
          </IconButton>
          <DesktopOnly>
            <IconButton as={Link} to={useAccountPath()} aria-label={t('nav.account')}>
              <UserRound />
            </IconButton>
            <ButtonLink to="/class-schedule" $variant="ink">
              {t('nav.book')}
            </ButtonLink>
          </DesktopOnly>
          <MobileMenu />
        </Tools>
      </Inside>
    </Bar>
  );
}
