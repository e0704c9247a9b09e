import { color, media, radius, shadow, size } from '@pulso/shared/ui';
import { ChevronDown } from 'lucide-react';
import { NavLink } from 'react-router-dom';
import { styled } from 'styled-components';
import { useText } from '../text';
import { ProgramLinks } from './program-links';
import { useSiteLinks } from './site-links';
import { useDisclosure } from './use-disclosure';

const Nav = styled.nav`
  display: none;
  margin-inline: auto;

  ${media.desktop} {
    display: flex;
  }
  > a,
  summary {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    min-height: ${size.target};
    padding-inline: clamp(0.6rem, 1.1vw, 1rem);
    border-radius: ${radius.pill};
    font-weight: 600;
    text-decoration: none;

    &:hover {
      background: ${color.sand};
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
`;

const Dropdown = styled(ProgramLinks)`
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

export function DesktopNav() {
  const t = useText();
  const disclosure = useDisclosure({ opensOnHover: true });
  const { pages, programs } = useSiteLinks();
  // With no programs, the schedule is all that the list would hold.
  const hasList = programs.length > 1;
  return (
    <Nav aria-label={t('nav.label')}>
      {(hasList ? pages : [...pages, ...programs]).map(({ to, label }) => (
        <NavLink key={to} to={to} end={to === '/'}>
          {label}
        </NavLink>
      ))}
      {hasList && (
        <details {...disclosure}>
          <summary>
            {t('nav.programs')}
            <ChevronDown size={16} />
          </summary>
          <Dropdown />
        </details>
      )}
    </Nav>
  );
}
