import { color, font } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { habits } from '../rules/round';

export const DayGrid = styled.ol`
  display: grid;
  grid-template-columns: repeat(7, minmax(0, 1fr));
  gap: clamp(0.2rem, 0.8vw, 0.6rem);
`;

const Face = styled.span<{ $kept: number; $isAhead: boolean }>`
  display: grid;
  place-items: center;
  aspect-ratio: 1;
  border: 1.5px ${({ $isAhead }) => ($isAhead ? `dashed ${color.edge}` : 'solid transparent')};
  border-radius: 50%;
  background: ${({ $kept, $isAhead }) =>
    $isAhead ? 'none' : `conic-gradient(${color.ink} ${$kept / habits.length}turn, ${color.line} 0) border-box`};
  font: 700 clamp(0.875rem, 0.7rem + 0.7vw, 1.25rem) / 1 ${font.display};

  span {
    display: grid;
    place-items: center;
    width: 82%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: ${({ $kept }) => ($kept === habits.length ? color.highlight : color.paper)};
  }
`;

/** A ring that closes by a third for each habit kept. */
export function DayFace({ number, habitsKept, isAhead }: { number: number; habitsKept: number; isAhead: boolean }) {
  return (
    <Face $kept={habitsKept} $isAhead={isAhead}>
      <span>{number}</span>
    </Face>
  );
}
