import type { BrandColors } from '@pulso/shared';
import { isPreset, paletteOf } from '@pulso/shared/brand/palette';
import { presets } from '@pulso/shared/brand/presets';
import { color, Grid, Notice, radius, size, Stack, TextButton } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { FieldControl } from '../../../editing/field-control';
import type { Field } from '../../../editing/fields';
import type { Editor } from '../../../editing/use-editor';
import { OptionCard } from '../../../editing/option-card';
import { Swatches } from '../../../editing/swatches';
import { useText } from './text';

const Beside = styled.div`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: start;
  gap: 0.75rem;

  > input {
    width: 3.5rem;
    height: ${size.target};
    margin-top: 1.75rem;
    border: 1px solid ${color.edge};
    border-radius: ${radius.small};
    background: none;
    cursor: pointer;
  }
`;

const offered = (Object.keys(presets) as (keyof typeof presets)[]).map((name) => ({
  name,
  preset: presets[name],
  palette: paletteOf(presets[name]),
}));

interface Props {
  editor: Editor;
  fields: Field[];
  colors: BrandColors;
}

export function ColorChoice({ editor, fields, colors }: Props) {
  const t = useText();
  const palette = paletteOf(colors);
  const used = { main: palette.ink, action: palette.action };
  const swapped = { main: colors.action, action: colors.main };
  const isBackwards = used.main !== colors.main && paletteOf(swapped).ink === swapped.main;
  const choose = ({ main, action }: BrandColors): void => editor.fill({ main_color: main, action_color: action });
  return (
    <>
      <Grid role="radiogroup" aria-label={t('colors.presets')} $min={6.5} $gap={0.6}>
        {offered.map(({ name, preset, palette: { ink, action, highlight, ground } }) => (
          <OptionCard key={name} group="preset" isChosen={isPreset(preset, colors)} onChoose={() => choose(preset)}>
            <Swatches colors={[ink, action, highlight, ground]} />
            {t(`presets.${name}`)}
          </OptionCard>
        ))}
      </Grid>
      {fields.map((field) => {
        const role = field.name === 'main_color' ? 'main' : 'action';
        return (
          <Stack key={role} $gap={0.5}>
            <Beside>
              <input
                type="color"
                aria-label={t(`colors.${role}.pick`)}
                value={colors[role]}
                onChange={({ target }) => editor.type(field.name, target.value)}
              />
              <FieldControl field={field} editor={editor} />
            </Beside>
            {used[role] !== colors[role] && (
              <Notice $tone="info" role="status">
                <Beside>
                  <Swatches colors={[used[role]]} />
                  {t(`colors.${role}.moved`, { used: used[role] })}
                </Beside>
              </Notice>
            )}
          </Stack>
        );
      })}
      {isBackwards && <TextButton onClick={() => choose(swapped)}>{t('colors.swap')}</TextButton>}
    </>
  );
}
