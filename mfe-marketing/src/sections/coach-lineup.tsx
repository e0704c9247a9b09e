import type { Coach } from '@pulso/shared';
import { media, Muted } from '@pulso/shared/ui';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { Portrait } from './portrait';

const Lineup = styled.ul`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 2rem 1rem;

  ${media.tablet} {
    grid-template-columns: repeat(auto-fit, minmax(max(9.5rem, 22%), 1fr));
    gap: 2.5rem 1.5rem;
  }
  ${media.desktop} {
    grid-template-columns: repeat(auto-fit, minmax(max(11.5rem, 22%), 1fr));
  }
  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    max-width: 22rem;
    text-decoration: none;
  }
  h3 {
    margin-top: 0.75rem;
    font-size: clamp(1.1875rem, 1rem + 0.6vw, 1.5rem);
  }
  a:hover h3 {
    text-decoration: underline;
  }
`;

export function CoachLineup({ coaches }: { coaches: Coach[] }) {
  return (
    <Lineup role="list">
      {coaches.map((coach) => (
        <li key={coach.id}>
          <Link to={`/coaches/${coach.slug}`}>
            <Portrait coach={coach} />
            <h3>{coach.name}</h3>
            <Muted>{coach.title}</Muted>
          </Link>
        </li>
      ))}
    </Lineup>
  );
}
