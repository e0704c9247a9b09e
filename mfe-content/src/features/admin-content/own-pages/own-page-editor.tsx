import { useLanguage } from '@pulso/shared';
import { useOutcomeToast } from '@pulso/shared/forms';
import { Muted, Row, Stack } from '@pulso/shared/ui';
import type { ReactNode } from 'react';
import { useLatest } from '../../../api';
import { FieldRow } from '../../../editing/field-row';
import type { Field, FieldGroup } from '../../../editing/fields';
import { useEditor } from '../../../editing/use-editor';
import { PreviewEditor } from '../../../preview/preview-editor';
import { text } from '../../../text';
import { inLanguage, useWords } from '../../../words';
import { usePublish, type LivePage, type Page } from './api';
import { PREVIEW_PATH, withDraft } from './draft-page';
import { PageActions } from './page-actions';
import { PageStanding } from './page-standing';
import { pageGroups, pageSubject } from './page-subject';
import { draftSlot } from './parts';
import { PictureButton } from './picture-button';
import { SectionsControl } from './sections-control';
import { toStored } from './typed-sections';
import { unfold } from './unfold';
import { useChoosing } from './use-choosing';
import { useSetting } from './use-setting';

interface Props {
  /** As it was last seen, if someone has deleted it since. */
  page: Page;
  pages: Page[];
  livePages: LivePage[];
  onClose(): void;
}

export function OwnPageEditor({ page, pages, livePages, onClose }: Props) {
  const { id } = page;
  const setting = useSetting(
    pages.filter((other) => other.id !== id),
    livePages,
  );
  const { t } = setting;
  const name = inLanguage(useLanguage(), page, 'name');
  const live = livePages.find((each) => each.id === id);
  const groups = pageGroups(useWords(), setting);
  const unfolded = unfold(useEditor(pageSubject(id, Object.values(groups)), pages), setting);
  const { editor } = unfolded;
  const choose = useChoosing(editor);
  const report = useOutcomeToast(text);
  const latest = useLatest('pages');
  const publishing = usePublish();
  const isPublishing = latest.isPending || publishing.isPending;

  async function publish(): Promise<void> {
    async function send(): Promise<void> {
      const saved = editor.isDirty ? (await latest.mutateAsync()).find((each) => each.id === id) : page;
      await publishing.mutateAsync(saved ?? page);
    }
    if (await report(send(), { success: t('publish.done', { name }) })) onClose();
  }

  function leave(): void {
    editor.discard();
    onClose();
  }

  const withPicture = (rows: Field[][]): ReactNode => (
    <>
      {rows.map((row) => (
        <FieldRow key={row[0]?.name} fields={row} editor={editor} />
      ))}
      <PictureButton slot={draftSlot(id, id)} onChoose={choose} />
    </>
  );
  const shown: FieldGroup[] = [
    { ...groups.opening, layOut: withPicture },
    {
      ...groups.sections,
      rows: [...groups.sections.rows, ...unfolded.rows],
      layOut: (rows) => <SectionsControl {...unfolded} rows={rows} page={id} setting={setting} onChoose={choose} />,
    },
    groups.place,
    groups.search,
  ];

  return (
    <PreviewEditor
      title={name}
      editor={{ ...editor, groups: shown }}
      preview={{
        path: PREVIEW_PATH,
        revise: (content, language, values) =>
          withDraft(content, language, { ...values, id }, toStored(setting, unfolded.sections)),
      }}
      onClose={onClose}
      submitLabel={t('saveDraft')}
      nextStep={{ label: t('publish.action'), isPending: isPublishing, run: publish }}
      action={<PageActions page={page} name={name} live={live} onDiscarded={editor.discard} onDeleted={leave} />}
    >
      <Stack $gap={0.35}>
        <Row $gap={0.35}>
          <PageStanding live={live} isDirty={editor.isDirty} />
        </Row>
        <Muted>{t('draftHint')}</Muted>
      </Stack>
    </PreviewEditor>
  );
}
