import { useFormat, useToast } from '@pulso/shared';
import {
  Badge,
  Button,
  Card,
  Dialog,
  Muted,
  PagedList,
  Row,
  Stack,
  Subheading,
  TextButton,
  useConfirm,
} from '@pulso/shared/ui';
import { Redo2, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { PAGE_SIZE, useChanges, useUndo, type Save } from './api';
import { ChangeList } from './change-list';
import { isOfDraft } from './is-of-draft';
import { useText } from './text';
import { UndoFailure } from './undo-failure';
import type { Telling } from './use-telling';

interface Props {
  save: Save;
  telling: Telling;
}

const Entry = styled(Card)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.85rem;
`;

const Title = styled(Subheading)`
  font-size: 1.125rem;
`;

function AllChanges({ save, telling }: Props) {
  const [page, setPage] = useState(1);
  return (
    <PagedList query={useChanges(save.id, page)} page={page} pageSize={PAGE_SIZE} onChange={setPage} empty={null}>
      {({ changes }) => <ChangeList changes={changes} telling={telling} />}
    </PagedList>
  );
}

export function SaveEntry({ save, telling }: Props) {
  const t = useText();
  const format = useFormat();
  const toast = useToast();
  const undoing = useUndo();
  const [confirm, question] = useConfirm();
  const [showsAll, setShowsAll] = useState(false);
  const what = save.tables.map(telling.titleOf).join(' · ');
  const title = save.isMove ? t('reordered', { what }) : what;
  const time = format.dateTime(save.savedAt);
  const act = save.kind === 'undo' ? 'redo' : 'undo';

  async function undo(): Promise<void> {
    if (undoing.isPending) return;
    // Only a save's first few changes are here, and its deletions lead.
    const restoresProgram = save.tables.includes('programs') && save.changes.some(({ after }) => !after);
    const body =
      t(isOfDraft(save) ? 'confirm.draft' : 'confirm.body', { count: save.total }) +
      (restoresProgram ? ` ${t('confirm.program')}` : '');
    if (!(await confirm({ title: t(`confirm.${act}`), body, confirmLabel: t(act) }))) return;
    // A failure is shown below, from the write's own state.
    if (await undoing.send({ save: save.id }).catch(() => false)) toast({ tone: 'success', title: t(`done.${act}`) });
  }

  return (
    <Entry as="li">
      <Row $justify="space-between">
        <Stack $gap={0.15}>
          <Row $gap={0.5}>
            <Title>{title}</Title>
            {save.kind !== 'save' && <Badge $tone="info">{t(`kinds.${save.kind}`)}</Badge>}
          </Row>
          <Muted>
            {save.savedBy ?? t('formerPerson')} · {time}
          </Muted>
        </Stack>
        {save.undoneAt ? (
          <Badge>
            {t('undone', { name: save.undoneBy ?? t('formerPerson'), time: format.dateTime(save.undoneAt) })}
          </Badge>
        ) : (
          <Button
            $variant="outline"
            aria-label={t('actionOn', { action: t(act), what: title, time })}
            aria-disabled={undoing.isPending || undefined}
            onClick={undo}
          >
            {act === 'undo' ? <Undo2 /> : <Redo2 />} {t(act)}
          </Button>
        )}
      </Row>
      {!save.undoneAt && <UndoFailure error={undoing.error} telling={telling} />}
      <ChangeList changes={save.changes} telling={telling} />
      {save.total > save.changes.length && (
        <TextButton onClick={() => setShowsAll(true)}>{t('showAll', { count: save.total })}</TextButton>
      )}
      {showsAll && (
        <Dialog title={title} width={48} onClose={() => setShowsAll(false)}>
          <AllChanges save={save} telling={telling} />
        </Dialog>
      )}
      {question}
      {undoing.question}
    </Entry>
  );
}
