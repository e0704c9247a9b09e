import { color, radius, size } from '@pulso/shared/ui';
import { NavLink } from 'react-router-dom';
import { styled } from 'styled-components';
import type { SiteLink } from './site-links';

const List = styled.ul`
  a {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    min-height: ${size.target};
    padding-inline: 0.8rem;
    border-radius: ${radius.small};
    font-weight: 600;
    text-decoration: none;
  }
  a:is(:hover, [aria-current]) {
    background: ${color.shade};
  }
  i {
    flex: none;
    width: 0.8rem;
    height: 0.8rem;
    border-radius: 50%;
  }
`;

export function LinkList({ links, className }: { links: SiteLink[]; className?: string }) {
  return (
    <List role="list" className={className}>
      {links.map(({ to, label, hue }) => (
        <li key={to}>
          <NavLink to={to}>
            {hue && <i style={{ background: hue }} />}
            {label}
          </NavLink>
        </li>
      ))}
    </List>
  );
}
