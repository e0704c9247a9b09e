import { paletteOf } from '@pulso/shared/brand/palette';
import { variablesOf } from '@pulso/shared/brand/variables';
import { line, optional, yesOrNo } from '../../../editing/codecs';
import { field, optionsOf, type FieldGroup } from '../../../editing/fields';
import { onlyRow } from '../../../editing/only-row';
import { useEditor } from '../../../editing/use-editor';
import type { Item } from '../../../kinds';
import { PreviewEditor, type Preview } from '../../../preview/preview-editor';
import { colorsIn, columnOf, linksIn, networks, typeIn, typePairings } from './choices';
import { hexColor, socialLink } from './codecs';
import { ColorChoice } from './color-choice';
import { useText } from './text';
import { TypeChoice } from './type-choice';

export function BrandEditor({ row, onClose }: { row: Item; onClose: () => void }) {
  const t = useText();
  const stored = colorsIn(row);
  const options = optionsOf(typePairings, (name) => t(`pairings.${name}`));
  const groups: FieldGroup[] = [
    {
      title: t('colors.title'),
      hint: t('colors.hint'),
      rows: (['main', 'action'] as const).map((role) => [
        field(`${role}_color`, t(`colors.${role}.label`), hexColor, {
          isRequired: true,
          hint: t(`colors.${role}.hint`),
        }),
      ]),
      layOut: (rows) => <ColorChoice editor={editor} fields={rows.flat()} colors={colorsIn(editor.draft, stored)} />,
    },
    {
      title: t('type.title'),
      rows: [[field('type_pairing', t('type.title'), line(20), { control: { type: 'select', options } })]],
      layOut: () => <TypeChoice editor={editor} />,
    },
    {
      title: t('art.title'),
      rows: [[field('uses_art', t('art.label'), yesOrNo, { control: { type: 'tick' }, hint: t('art.hint') })]],
    },
    {
      title: t('links.title'),
      hint: t('links.hint'),
      rows: networks.map((name) => [field(columnOf(name), name, optional(socialLink(name)))]),
    },
  ];
  const editor = useEditor(onlyRow('brand', 'brand', groups), [row]);
  const preview: Preview = {
    path: '/',
    slots: ['logo'],
    revise: (content, _, values) => ({ ...content, brand: { ...content.brand, links: linksIn(values) } }),
    variables: (values) => variablesOf(paletteOf(colorsIn(values, stored)), typeIn(values)),
  };
  return <PreviewEditor title={t('edit')} editor={editor} preview={preview} onClose={onClose} />;
}
