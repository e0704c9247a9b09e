import { color, font, Muted } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { useText } from './text';

const promises = ['frequency', 'stop', 'help'] as const;

const List = styled.dl`
  display: grid;
  grid-template-columns: fit-content(50%) 1fr;
  overflow-wrap: anywhere;
  align-items: center;
  align-self: end;

  > * {
    display: flex;
    align-items: center;
    height: 100%;
    padding-block: 1rem;
    border-top: 1px solid ${color.inkSoft};
  }
  dt {
    padding-right: 1.5rem;
    color: ${color.highlight};
    font: 700 clamp(2rem, 1.5rem + 2vw, 3.25rem) / 1 ${font.display};
    letter-spacing: -0.03em;
  }
`;

export function Promises() {
  const t = useText();
  return (
    <List>
      {promises.flatMap((promise) => [
        <dt key={promise}>{t(`promises.${promise}.figure`)}</dt>,
        <Muted as="dd" key={`${promise}-words`}>
          {t(`promises.${promise}.words`)}
        </Muted>,
      ])}
    </List>
  );
}
