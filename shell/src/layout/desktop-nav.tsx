import { color, media, radius, shadow, size } from '@pulso/shared/ui';
import { ChevronDown } from 'lucide-react';
import { NavLink } from 'react-router-dom';
import { styled } from 'styled-components';
import { useText } from '../text';
import { LinkList } from './link-list';
import { useOwnLinks, useSiteLinks, type SiteLink } from './site-links';
import { useDisclosure } from './use-disclosure';

const Nav = styled.nav<{ $roomFrom: number }>`
  display: none;
  margin-inline: auto;
  /* Tighter on a small screen, which leaves the business's name its room. */
  font-size: clamp(0.9375rem, 1.25vw, 1rem);

  ${media.desktop} {
    display: flex;
  }
  > a,
  summary {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    min-height: ${size.target};
    padding-inline: clamp(0.4rem, 2.4vw - 1.15rem, 1rem);
    border-radius: ${radius.pill};
    font-weight: 600;
    text-decoration: none;
    white-space: nowrap;

    &:hover {
      background: ${color.shade};
    }
  }
  /* The logo leads home too, and the business's name needs the room. */
  @media (max-width: 1199px) {
    > a:first-child {
      display: none;
    }
    > a,
    summary {
      padding-inline: 0.5rem;
    }
  }
  > a[aria-current] {
    text-decoration: underline 3px ${color.actionMark};
    text-underline-offset: 0.5em;
  }
  details {
    position: relative;
  }
  [open] summary svg {
    rotate: 180deg;
  }
  > [data-own] {
    display: none;
  }
  @media (min-width: ${({ $roomFrom }) => $roomFrom}px) {
    > a[data-own] {
      display: flex;
    }
    > [data-more] {
      display: none;
    }
  }
`;

const Dropdown = styled(LinkList)`
  && {
    position: absolute;
    top: calc(100% + 0.35rem);
    left: -0.3rem;
    width: max-content;
    min-width: 15rem;
    max-width: 20rem;
    max-height: calc(${size.view} - 1rem);
    overflow-y: auto;
    padding: 0.5rem;
    border: 1px solid ${color.line};
    border-radius: ${radius.medium};
    background: ${color.paper};
    box-shadow: ${shadow.raised};
  }
`;

function Submenu({ label, links, ...marks }: { label: string; links: SiteLink[] }) {
  return (
    <details {...useDisclosure({ opensOnHover: true })} {...marks}>
      <summary>
        {label}
        <ChevronDown size={16} />
      </summary>
      <Dropdown links={links} />
    </details>
  );
}

/** The narrowest screen with room for the owner's links, judged by their letters so that no script has to measure. */
function roomFor(links: SiteLink[]): number {
  const letters = links.reduce((sum, { label }) => sum + label.length + 3, 0);
  return letters <= 10 ? 0 : letters <= 26 ? 1280 : 99_999;
}

export function DesktopNav() {
  const t = useText();
  const { pages, programs } = useSiteLinks();
  const own = useOwnLinks('header');
  const hasOwn = own.length > 0;
  // With no programs, the schedule is all that the list would hold.
  const hasList = programs.length > 1;
  const linkTo = (link: SiteLink) => (
    <NavLink key={link.to} to={link.to} end={link.to === '/'} data-own={own.includes(link) || undefined}>
      {link.label}
    </NavLink>
  );
  return (
    <Nav aria-label={t('nav.label')} $roomFrom={roomFor(own)}>
      {/* The logo leads home too, so that link gives up its room. */}
      {pages.slice(hasOwn ? 1 : 0).map(linkTo)}
      {hasList ? <Submenu label={t('nav.programs')} links={programs} /> : programs.map(linkTo)}
      {own.map(linkTo)}
      {hasOwn && <Submenu label={t('nav.more')} links={own} data-more />}
    </Nav>
  );
}
