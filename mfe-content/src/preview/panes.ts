import { color, media, Row, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';

export const FullScreen = styled.div`
  display: contents;

  > dialog {
    width: 100%;
    height: 100dvh;
    max-height: none;
    margin: 0;
    overflow: clip;
    border-radius: 0;
  }
`;

export const Desk = styled.div`
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100dvh;

  > h2 {
    padding: 1.2rem 4.25rem 0.4rem 1.25rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  > div {
    gap: 0;
  }
  > div > [role='tablist'] {
    flex: none;

    button {
      flex: 1;
      justify-content: center;
    }
  }
  > div > [role='tabpanel'] {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0;
    min-height: 0;
  }
  ${media.desktop} {
    > h2 {
      padding-bottom: 1.2rem;
      border-bottom: 1px solid ${color.line};
    }
    > div > [role='tablist'] {
      display: none;
    }
    > div > [role='tabpanel'] {
      grid-template-columns: clamp(24rem, 32vw, 30rem) minmax(0, 1fr);
    }
  }
`;

/** The pane behind keeps its size, so the preview can follow the form while it is out of sight. */
const Pane = styled(Stack)<{ $isInFront: boolean }>`
  grid-area: 1 / 1;
  visibility: ${({ $isInFront }) => ($isInFront ? 'visible' : 'hidden')};

  ${media.desktop} {
    grid-area: auto;
    visibility: visible;
  }
`;

export const FormPane = styled(Pane)`
  position: relative;
  padding: 1rem 1.25rem 0;
  overflow-y: auto;
  overscroll-behavior: contain;

  > form > [data-actions] {
    z-index: 1;
    margin: 0 -1.25rem;
    padding-inline: 1.25rem;
  }
`;

export const PreviewPane = styled(Pane)`
  gap: 0.75rem;
  padding: 0.75rem clamp(0.5rem, 2vw, 1.5rem) clamp(0.5rem, 2vw, 1.5rem);
  overflow: clip;
  background: ${color.shade};
`;

export const Toolbar = styled(Row)`
  justify-content: space-between;
  gap: 0.4rem;

  button {
    padding-inline: 0.85rem;
  }
`;
