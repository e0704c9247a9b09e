import { color, font, media } from '@pulso/shared/ui';
import { styled } from 'styled-components';

const List = styled.dl`
  display: grid;
  gap: 1rem 2.5rem;
  overflow-wrap: anywhere;

  div {
    display: flex;
    flex-direction: row-reverse;
    align-items: center;
    justify-content: flex-end;
    gap: 0.5rem 1rem;
    padding-top: 1rem;
    border-top: 2px solid;
  }
  ${media.tablet} {
    grid-template-columns: repeat(auto-fit, minmax(max(9rem, 20%), 1fr));
    row-gap: 2.5rem;

    div {
      flex-direction: column-reverse;
      align-items: stretch;
    }
    div > dd {
      max-width: none;
    }
  }
  dd {
    flex: none;
    min-width: 45%;
    max-width: 60%;
    color: var(--accent, ${color.actionDeep});
    font: 700 clamp(2.5rem, 5.2vw, 4.5rem) / 1 ${font.display};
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
