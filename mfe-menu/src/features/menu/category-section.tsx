import { color, Container, font, Heading, Lead, media, Row, Section, Stack } from '@pulso/shared/ui';
import { css, styled } from 'styled-components';
import { DrinkCard } from '../../drink/drink-card';
import { useText } from '../../text';
import { claimsOf } from './claims';
import type { MenuSection } from './sections';

/** Columns are for a phone, a tablet and a desktop. */
const looks = {
  smoothie: { ground: 'paper', shape: 'tile', columns: [2, 4, 4] },
  coffee: { ground: 'ink', shape: 'row', columns: [1, 2, 2] },
  tea: { ground: 'cream', shape: 'arch', columns: [2, 3, 5] },
} as const;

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
    color: var(--accent, ${color.coralDeep});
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

export function CategorySection({ section }: { section: MenuSection }) {
  const t = useText();
  const { category, anchor, drinks } = section;
  const { ground, shape, columns } = looks[category];
  const claims = claimsOf(section);
  return (
    <Band id={anchor} $ground={ground} aria-labelledby={`${anchor}_title`}>
      <Container>
        <Row $justify="space-between" $align="flex-end" $gap={1.5}>
          <Stack $gap={0.75}>
            <Heading id={`${anchor}_title`}>{t(`categories.${category}.title`)}</Heading>
            <Lead>{t(`categories.${category}.lead`)}</Lead>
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
        <Drinks role="list" $columns={columns}>
          {drinks.map((drink) => (
            <DrinkCard key={drink.slug} drink={drink} shape={shape} sizes="(min-width: 1024px) 440px, 60vw" />
          ))}
        </Drinks>
      </Container>
    </Band>
  );
}
