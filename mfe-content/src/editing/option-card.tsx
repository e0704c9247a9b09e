import { color, radius } from '@pulso/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Card = styled.label`
  position: relative;
  display: grid;
  align-content: start;
  gap: 0.3rem;
  padding: 0.6rem;
  border: 1px solid ${color.edge};
  border-radius: ${radius.small};
  font-size: 0.875rem;
  line-height: 1.25;

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;

    &:checked {
      box-shadow: 0 0 0 3px ${color.ink};
    }
    &:focus-visible {
      outline-offset: 5px;
    }
  }
`;

interface Props {
  group: string;
  isChosen: boolean;
  onChoose(): void;
  children: ReactNode;
}

/** A radio button that shows what it chooses. */
export function OptionCard({ group, isChosen, onChoose, children }: Props) {
  return (
    <Card>
      <input type="radio" name={group} checked={isChosen} onChange={onChoose} />
      {children}
    </Card>
  );
}
