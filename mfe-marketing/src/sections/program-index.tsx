import type { Program } from '@pulso/shared';
import { color, font, media, Picture, programColor, radius, useKitText } from '@pulso/shared/ui';
import { ArrowUpRight } from 'lucide-react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { useText } from '../text';

const Posters = styled.ul`
  display: grid;
  gap: 0.75rem;

  ${media.desktop} {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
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
    aspect-ratio: 1;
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
  const t = useText();
  const kit = useKitText();
  return (
    <Posters role="list">
      {programs.map((program) => (
        <li key={program}>
          <Poster to={`/${program}`} style={{ background: programColor[program].tint }}>
            <Art>
              <Picture slot={`program:${program}`} sizes="(min-width: 1024px) 32rem, 14rem" isDecorative />
            </Art>
            <Caption>
              <strong>
                {kit(`programs.${program}`)}
                <ArrowUpRight size={20} />
              </strong>
              {t(`programs.${program}.teaser`)}
            </Caption>
          </Poster>
        </li>
      ))}
    </Posters>
  );
}
