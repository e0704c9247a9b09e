import type { PageSection } from '@pulso/shared';
import { Container, media, Muted, Picture, radius, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { Frame } from '../../sections/frame';
import { SectionWords } from './section-words';

/** In twelfths of the page. Rows of two and of three take turns. */
const rows = [
  [7, 5],
  [4, 4, 4],
  [5, 7],
  [4, 4, 4],
];

/** Each picture's width, such that every row is full however many there are. */
export function spansOf(count: number, row = 0): number[] {
  if (count <= 1) return count === 1 ? [12] : [];
  const usual = rows[row % rows.length] ?? [];
  const left = count - usual.length;
  const spans = left < 0 || left === 1 ? (count === 3 ? [4, 4, 4] : [5, 7]) : usual;
  return [...spans, ...spansOf(count - spans.length, row + 1)];
}

const Mosaic = styled.ul`
  display: grid;
  grid-template-columns: repeat(12, minmax(0, 1fr));
  gap: clamp(0.5rem, 1.4vw, 1.25rem);
`;

const Tile = styled.li<{ $span: number }>`
  grid-column: span 6;
  overflow-wrap: anywhere;

  ${Frame} {
    aspect-ratio: 1;
    border-radius: ${radius.medium};
  }
  &:nth-child(3n + 1):not(:nth-last-child(2)) {
    grid-column: span 12;

    ${Frame} {
      aspect-ratio: 3 / 2;
    }
  }
  figcaption {
    padding-block: 0.6rem 0.4rem;
  }
  ${media.tablet} {
    &&&& {
      grid-column: span ${({ $span }) => $span};

      ${Frame} {
        height: ${({ $span }) => ($span === 12 ? 'min(48vw, 40rem)' : $span === 4 ? 'min(27vw, 23rem)' : 'min(35vw, 30rem)')};
        aspect-ratio: auto;
      }
    }
  }
`;

export function GallerySection({ section, slotPrefix }: { section: PageSection; slotPrefix: string }) {
  const spans = spansOf(section.items.length);
  return (
    <Container>
      <Stack $gap={2.5}>
        <SectionWords section={section} />
        <Mosaic role="list">
          {section.items.map(({ id, title }, index) => {
            const span = spans[index] ?? 12;
            return (
              <Tile key={id} $span={span}>
                <figure>
                  <Frame>
                    <Picture slot={slotPrefix + id} sizes={`(min-width: 720px) ${Math.min(span * 10, 100)}vw, 90vw`} />
                  </Frame>
                  {title && <Muted as="figcaption">{title}</Muted>}
                </figure>
              </Tile>
            );
          })}
        </Mosaic>
      </Stack>
    </Container>
  );
}
