import { color, media, radius, size } from '@pulso/shared/ui';
import { styled } from 'styled-components';

/** A row's share of the height under the toolbar and the tabs. */
export const rowHeight = ({ $rows }: { $rows: number }): string => `(${size.view} - 8rem) / ${$rows}`;

export const Counter = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  min-height: ${size.view};
  touch-action: manipulation;

  ${media.tablet} {
    grid-template-columns: minmax(0, 1fr) clamp(20rem, 35%, 26rem);
    grid-template-rows: minmax(0, 1fr);
    height: ${size.view};
  }
`;

export const MenuSide = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 0.25rem;
  padding: 0.6rem 1rem;

  ${media.tablet} {
    position: relative;
    overflow-y: auto;
  }
`;

/** On a phone it dissolves, so that the pay bar sticks to the foot of the whole page. */
export const OrderSide = styled.div`
  display: contents;

  ${media.tablet} {
    display: flex;
    flex-direction: column;
    border-left: 1px solid ${color.line};
    background: ${color.paper};
  }
`;

/** Its `disabled` freezes everything inside while a sale is unsettled. */
export const Lockable = styled.fieldset`
  display: contents;
`;

export const Count = styled.span`
  display: inline-grid;
  place-items: center;
  min-width: 1.75rem;
  height: 1.75rem;
  padding-inline: 0.4rem;
  border-radius: ${radius.pill};
  background: ${color.ink};
  color: ${color.ground};
  font-size: 0.9375rem;
  font-weight: 700;
`;
