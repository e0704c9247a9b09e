import type { Program } from '@pulso/shared';
import { color, font, hues, media, radius } from '@pulso/shared/ui';
import { ArrowUpRight } from 'lucide-react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { ProgramPicture } from './program-picture';

const MOST_IN_A_ROW = 5;

const Posters = styled.ul<{ $columns: number }>`
  display: grid;
  gap: 0.75rem;

  ${media.desktop} {
    /* Fewer posters are wider, and no taller. */
    --aspect: ${({ $columns }) => Math.max(4 / $columns, 1)};
    grid-template-columns: repeat(${({ $columns }) => $columns}, minmax(0, 1fr));
    gap: 1rem;
  }
`;

const Poster = styled(Link)`
  display: grid;
  grid-template-columns: 7rem minmax(0, 1fr);
  height: 100%;
  overflow: hidden;
  border-radius: ${radius.medium};
  color: ${color.ink};
  text-decoration: none;
  transition: translate 0.25s;

  ${media.desktop} {
    grid-template: auto 1fr / minmax(0, 1fr);

    &:hover {
      translate: 0 -0.4rem;
    }
  }
`;

const Art = styled.span`
  position: relative;

  img {
    position: absolute;
  }
  ${media.desktop} {
    aspect-ratio: var(--aspect);
  }
`;

const Caption = styled.span`
  display: grid;
  align-content: start;
  gap: 0.4rem;
  min-height: 7rem;
  padding: 1.1rem 0.9rem 1.25rem 1rem;
  font-size: 0.9375rem;
  line-height: 1.4;
  overflow-wrap: anywhere;

  svg {
    flex: none;
  }
  strong {
    display: flex;
    justify-content: space-between;
    gap: 0.25rem;
    font: 700 1.3125rem / 1.1 ${font.display};
    letter-spacing: -0.025em;

    ${media.desktop} {
      font-size: min(1.55vw, 1.3125rem);
    }
  }
`;

export function ProgramIndex({ programs }: { programs: readonly Program[] }) {
  const rows = Math.ceil(programs.length / MOST_IN_A_ROW);
  return (
    <Posters role="list" $columns={Math.ceil(programs.length / rows)}>
      {programs.map((program) => (
        <li key={program.slug}>
          <Poster to={program.path} style={{ background: hues[program.hue].tint }}>
            <Art>
              <ProgramPicture program={program} sizes="(min-width: 1024px) 32rem, 14rem" isDecorative />
            </Art>
            <Caption>
              <strong>
                {program.name}
                <ArrowUpRight size={20} />
              </strong>
              {program.audience && <b>{program.audience}</b>}
              {program.teaser || program.lead}
            </Caption>
          </Poster>
        </li>
      ))}
    </Posters>
  );
}
