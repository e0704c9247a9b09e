import { color, font, media } from '@pulso/shared/ui';
import { styled } from 'styled-components';

const List = styled.dl`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(9.5rem, 100%), 1fr));
  gap: 2rem 1.25rem;

  ${media.tablet} {
    grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
    gap: 2.5rem;
  }
  div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
    gap: 0.5rem;
    padding-top: 1rem;
    border-top: 2px solid;
  }
  dd {
    color: var(--accent, ${color.coralDeep});
    font: 700 clamp(2.25rem, 1.2rem + 4vw, 4.75rem) / 1 ${font.display};
    letter-spacing: -0.045em;
  }
  dt {
    font-size: 1.0625rem;
    line-height: 1.35;
  }
`;

export function Numerals({ figures }: { figures: { id: string; value: string; label: string }[] }) {
  return (
    <List>
      {figures.map(({ id, value, label }) => (
        <div key={id}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </List>
  );
}
