import { useContent } from '@pulso/shared';
import { paletteOf } from '@pulso/shared/brand/palette';
import { pairings } from '@pulso/shared/brand/typefaces';
import { Button, Card, color, Grid, Muted, QueryState, radius, Row, Stack, Subheading } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { useItems } from '../../../api';
import { useEditing } from '../../../editing/use-editing';
import type { Item } from '../../../kinds';
import { BrandEditor } from './brand-editor';
import { colorsIn, linksIn, typeIn } from './choices';
import { Swatches } from '../../../editing/swatches';
import { useText } from './text';

const Part = styled(Stack).attrs({ $gap: 0.5 })`
  overflow-wrap: anywhere;

  h3 {
    font-size: 1.125rem;
  }
  img {
    border: 1px solid ${color.line};
    border-radius: ${radius.small};
  }
`;

function Chosen({ row }: { row: Item }) {
  const t = useText();
  const { ink, action, highlight, shade, ground } = paletteOf(colorsIn(row));
  const { display, text } = pairings[typeIn(row)];
  const links = linksIn(row);
  return (
    <Grid $gap={1.5}>
      <Part>
        <h3>{t('colors.title')}</h3>
        <Swatches colors={[ink, action, highlight, shade, ground]} />
      </Part>
      <Part>
        <h3>{t('type.title')}</h3>
        <p>{`${display.family} + ${text.family}`}</p>
      </Part>
      <Part>
        <h3>{t('links.title')}</h3>
        {links.length === 0 && <Muted>{t('links.none')}</Muted>}
        {links.map(({ name, url }) => (
          <a key={name} href={url} target="_blank" rel="noopener noreferrer">
            {url.replace(/^https:\/\/(www\.)?/, '')}
          </a>
        ))}
      </Part>
    </Grid>
  );
}

function Drawn() {
  const t = useText();
  const { files } = useContent().brand;
  const shown = [
    ['favicon', 48, 48],
    ['touchIcon', 90, 90],
    ['card', 320, 168],
    ['mailHeader', 320, 64],
  ] as const;
  return (
    <Part>
      <h3>{t('drawn.title')}</h3>
      <Muted>{t('drawn.hint')}</Muted>
      <Row $gap={1.5} $align="flex-end">
        {shown.map(([name, width, height]) => (
          <Stack as="figure" key={name} $gap={0.3} $align="flex-start">
            <img src={files[name]} alt="" width={width} style={{ aspectRatio: width / height }} />
            <Muted as="figcaption">{t(`drawn.${name}`)}</Muted>
          </Stack>
        ))}
      </Row>
    </Part>
  );
}

export function BrandPanel() {
  const t = useText();
  const [editing, edit] = useEditing();
  return (
    <Stack as="section" $gap={1.25}>
      <Row $justify="space-between">
        <Stack $gap={0.25}>
          <Subheading>{t('title')}</Subheading>
          <Muted>{t('hint')}</Muted>
        </Stack>
        <Button onClick={() => edit('brand')}>{t('edit')}</Button>
      </Row>
      <QueryState query={useItems('brand')}>
        {([row]) =>
          row && (
            <Card>
              <Chosen row={row} />
              {editing && <BrandEditor row={row} onClose={() => edit()} />}
            </Card>
          )
        }
      </QueryState>
      <Card>
        <Drawn />
      </Card>
    </Stack>
  );
}
