import { useContent } from '@pulso/shared';
import { color, Container, font, Heading, Lead, media, Row, Section, Stack } from '@pulso/shared/ui';
import { css, styled } from 'styled-components';
import { DrinkCard } from '../../drink/drink-card';
import { useText } from '../../text';
import { Board } from './board';
import { claimsOf } from './claims';
import type { MenuSection } from './sections';

/** Columns are for a phone, a tablet and a desktop. */
const tiles = { shape: 'tile', columns: [2, 4, 4] } as const;
const rows = { shape: 'row', columns: [1, 2, 2] } as const;
const arches = { shape: 'arch', columns: [2, 3, 5] } as const;

/** Sections take these in turn, so no two neighbours look alike. */
const looks = [
  { ground: 'paper', layout: tiles },
  { ground: 'ink', layout: rows },
  { ground: 'plain', layout: arches },
] as const;

export const CARD_SIZES = '(min-width: 1024px) 440px, 60vw';

/** Fewer items would leave most of a row of tiles empty. */
const FEWEST_TILES = 3;

const Band = styled(Section)`
  padding-block: clamp(3rem, 6vw, 5.5rem);
  scroll-margin-top: -1rem;
`;

const Claims = styled.dl`
  display: flex;
  flex-wrap: wrap;
  gap: 1rem clamp(1.5rem, 3vw, 3rem);

  div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }
  dd {
    color: var(--accent, ${color.actionDeep});
    font: 700 clamp(1.9rem, 1.4rem + 2vw, 3.25rem) / 1.05 ${font.display};
    letter-spacing: -0.035em;
  }
  dt {
    color: var(--quiet, ${color.inkSoft});
    font-size: 0.9375rem;
  }
`;

const lastAcross = css`
  > li:last-child:nth-child(odd) {
    grid-column: 1 / -1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: center;
  }
`;

const Drinks = styled.ul<{ $columns: readonly [number, number, number] }>`
  display: grid;
  grid-template-columns: repeat(${({ $columns }) => $columns[0]}, minmax(0, 1fr));
  gap: clamp(1.75rem, 3vw, 2.75rem) clamp(1rem, 2vw, 1.75rem);
  margin-top: clamp(2rem, 4vw, 3.5rem);

  /* An odd drink at the end fills its row instead of leaving a hole. */
  @media (max-width: 719.98px) {
    ${({ $columns }) => $columns[0] === 2 && lastAcross}
  }
  ${media.tablet} {
    grid-template-columns: repeat(${({ $columns }) => $columns[1]}, minmax(0, 1fr));
  }
  ${media.desktop} {
    grid-template-columns: repeat(${({ $columns }) => $columns[2]}, minmax(0, 1fr));
  }
`;

export function CategorySection({ section, place }: { section: MenuSection; place: number }) {
  const t = useText();
  const { category, anchor, drinks } = section;
  const { pictures } = useContent();
  const { ground, layout } = looks[place % looks.length] ?? looks[0];
  const { shape, columns } = drinks.length < FEWEST_TILES ? rows : layout;
  const claims = claimsOf(section);
  return (
    <Band id={anchor} $ground={ground} aria-labelledby={`${anchor}_title`}>
      <Container>
        <Row $justify="space-between" $align="flex-end" $gap={1.5}>
          <Stack $gap={0.75}>
            <Heading id={`${anchor}_title`}>{category.name}</Heading>
            {category.description && <Lead>{category.description}</Lead>}
          </Stack>
          {claims.length > 0 && (
            <Claims>
              {claims.map(({ kind, figure }) => (
                <div key={kind}>
                  <dt>{t(`claims.${kind}`)}</dt>
                  <dd>{figure}</dd>
                </div>
              ))}
            </Claims>
          )}
        </Row>
        {drinks.some(({ slug }) => pictures[`drink:${slug}`]) ? (
          <Drinks role="list" $columns={columns}>
            {drinks.map((drink) => (
              <DrinkCard key={drink.slug} drink={drink} shape={shape} sizes={CARD_SIZES} />
            ))}
          </Drinks>
        ) : (
          <Board drinks={drinks} />
        )}
      </Container>
    </Band>
  );
}
