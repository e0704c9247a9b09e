import { useContent, useLanguage, type EditablePage } from '@pulso/shared';
import { together } from '../../../editing/together';
import { useEditor } from '../../../editing/use-editor';
import type { Item } from '../../../kinds';
import { PreviewEditor, type Preview } from '../../../preview/preview-editor';
import { useText } from '../../../text';
import { layoutIn, layoutSubject } from './layout-subject';
import { pageSubject, withWording } from './page-subject';
import { wordingText } from './text';

interface Props {
  page: EditablePage;
  name: string;
  wording: Item[];
  layouts: Item[];
  onClose: () => void;
}

export function PageEditor({ page, name, wording, layouts, onClose }: Props) {
  const t = useText();
  const reader = { t: wordingText.useText(), language: useLanguage(), business: useContent().business };
  const editor = together(
    useEditor(layoutSubject(reader, page), layouts),
    useEditor(pageSubject(reader, page), wording),
  );
  const preview: Preview = {
    path: page.path,
    revise: (content, language, values) => ({
      ...withWording(content, page, language, values),
      layouts: { ...content.layouts, [page.path]: layoutIn(values) },
    }),
  };
  return <PreviewEditor title={t('list.editItem', { name })} editor={editor} preview={preview} onClose={onClose} />;
}
