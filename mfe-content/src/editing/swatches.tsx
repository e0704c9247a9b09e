import { color } from '@pulso/shared/ui';
import { styled } from 'styled-components';

const Strip = styled.span`
  display: flex;
  flex: none;
  min-width: 2rem;
  height: 2rem;
  overflow: hidden;
  border: 1px solid ${color.line};
  border-radius: 6px;
  forced-color-adjust: none;

  span {
    flex: 1;
  }
`;

export function Swatches({ colors }: { colors: string[] }) {
  return (
    <Strip aria-hidden>
      {colors.map((background, at) => (
        <span key={at} style={{ background }} />
      ))}
    </Strip>
  );
}
