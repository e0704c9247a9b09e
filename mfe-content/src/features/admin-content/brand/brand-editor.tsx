import { paletteOf } from '@pulso/shared/brand/palette';
import { variablesOf } from '@pulso/shared/brand/variables';
import type { FieldGroup } from '../../../editing/fields';
import { onlyRow } from '../../../editing/only-row';
import { useEditor } from '../../../editing/use-editor';
import type { Item } from '../../../kinds';
import { PreviewEditor, type Preview } from '../../../preview/preview-editor';
import { colorsIn, linksIn, typeIn } from './choices';
import { ColorChoice } from './color-choice';
import { brandGroups } from './groups';
import { useText } from './text';
import { TypeChoice } from './type-choice';

export function BrandEditor({ row, onClose }: { row: Item; onClose: () => void }) {
  const t = useText();
  const stored = colorsIn(row);
  const { colors, type, art, links } = brandGroups(t);
  const groups: FieldGroup[] = [
    {
      ...colors,
      layOut: (rows) => <ColorChoice editor={editor} fields={rows.flat()} colors={colorsIn(editor.draft, stored)} />,
    },
    { ...type, layOut: () => <TypeChoice editor={editor} /> },
    art,
    links,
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
