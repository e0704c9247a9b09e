import { ButtonLink, color, Eyebrow, font, Grid, media, shadow, size } from '@pulso/shared/ui';
import { Menu, UserRound, X } from 'lucide-react';
import { NavLink } from 'react-router-dom';
import { styled } from 'styled-components';
import { useText } from '../text';
import { LinkList } from './link-list';
import { useAccountPath, useOwnLinks, useSiteLinks } from './site-links';
import { useDisclosure } from './use-disclosure';

const Drawer = styled.details`
  ${media.desktop} {
    display: none;
  }
  summary {
    display: grid;
    place-items: center;
    width: ${size.target};
    height: ${size.target};
    border-radius: 50%;
    background: ${color.ink};
    color: ${color.ground};
  }
  &[open] summary svg:first-child,
  &:not([open]) summary svg:last-child {
    display: none;
  }
  nav {
    position: absolute;
    inset: 100% 0 auto;
    display: grid;
    max-height: calc(100dvh - ${size.header} - 2.5rem);
    padding: 0.75rem ${size.gutter} 1.5rem;
    overflow-y: auto;
    overscroll-behavior: contain;
    border-block: 1px solid ${color.line};
    background: ${color.ground};
    box-shadow: ${shadow.raised};
  }
  nav > a {
    padding-block: 0.45rem;
    font: 700 1.875rem / 1.1 ${font.display};
    letter-spacing: -0.03em;
    text-decoration: none;
    overflow-wrap: anywhere;

    &[aria-current] {
      color: ${color.actionDeep};
    }
  }
  p {
    margin-block: 1rem 0.25rem;
  }
  ul {
    margin: 0 -0.8rem 1rem;
  }
`;

export function MobileMenu() {
  const t = useText();
  const disclosure = useDisclosure();
  const { pages, programs } = useSiteLinks();
  const own = useOwnLinks('header');
  return (
    <Drawer {...disclosure}>
      <summary aria-label={t('nav.toggle')}>
        <Menu size={22} />
        <X size={22} />
      </summary>
      <nav aria-label={t('nav.label')}>
        {[...pages, ...own].map(({ to, label }) => (
          <NavLink key={to} to={to} end={to === '/'}>
            {label}
          </NavLink>
        ))}
        <Eyebrow>{t('nav.programs')}</Eyebrow>
        <LinkList links={programs} />
        <Grid $min={9} $gap={0.5}>
          <ButtonLink to="/challenge">{t('nav.challenge')}</ButtonLink>
          <ButtonLink to={useAccountPath()} $variant="outline">
            <UserRound />
            {t('nav.account')}
          </ButtonLink>
        </Grid>
      </nav>
    </Drawer>
  );
}
