import { useContent, useFormat, useLanguage } from '@pulso/shared';
import { color, Eyebrow, font, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import type { CartLine } from '../../order/cart';
import type { PassType } from '../../order/menu';
import { useText } from '../../text';
import { itemFace } from './item-face';
import { Count } from './till-layout';

const Tiles = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
  gap: 0.5rem;
`;

const Tile = styled.button`
  ${itemFace}
  min-height: 7.5rem;
  padding: 0.7rem 0.25rem 0.6rem;
  border-top: 0.35rem solid ${color.ink};

  strong {
    margin-inline-end: 1.75rem;
    font-size: 1rem;
  }
  small {
    margin-top: 0;
  }
  small:last-of-type {
    margin-top: auto;
    padding-top: 0.5rem;
    color: inherit;
    font: 700 1.25rem / 1.2 ${font.display};
  }
`;

function Terms({ pass: { kind, credits, validDays, programs } }: { pass: PassType }) {
  const t = useText();
  const covered = useContent().programs.filter(({ slug }) => programs.includes(slug));
  if (kind === 'challenge') return <small>{t('passes.entry')}</small>;
  const terms = [
    credits === null ? t('passes.unlimited') : t('passes.classes', { count: credits }),
    kind === 'month' && t('passes.month'),
    validDays && t('passes.days', { count: validDays }),
    covered.length > 0 && t('passes.only', { names: covered.map(({ name }) => name).join(', ') }),
  ];
  return terms.map((term) => term && <small key={term}>{term} </small>);
}

interface Props {
  passes: PassType[];
  lines: CartLine[];
  onPick: (pass: PassType) => void;
}

export function PassTiles({ passes, lines, onPick }: Props) {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  return (
    <Stack as="section" $gap={0.3}>
      <Eyebrow as="h2">{t('passes.title')}</Eyebrow>
      <Tiles>
        {passes.map((pass) => {
          const count = lines.filter(({ drinkId }) => drinkId === pass.id).length;
          return (
            <Tile key={pass.id} type="button" onClick={() => onPick(pass)}>
              <strong>{pass.name[language]}</strong> <Terms pass={pass} />{' '}
              <small>{format.money(pass.priceCents)}</small>
              {count > 0 && <Count aria-hidden>{count}</Count>}
            </Tile>
          );
        })}
      </Tiles>
    </Stack>
  );
}
