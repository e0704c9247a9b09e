import { BackendError, useToast } from '@pulso/shared';
import { Failure } from '@pulso/shared/forms';
import { Button, Notice, Row, Stack, useConfirm } from '@pulso/shared/ui';
import { EyeOff, Trash2 } from 'lucide-react';
import { useDelete, useSave } from '../api';
import { editOf, keyOf, type Item } from '../kinds';
import { text, useText } from '../text';
import { isShown, showing, type List } from './list';

export function DeleteButton({ list, item, onDone }: { list: List; item: Item; onDone: () => void }) {
  const t = useText();
  const toast = useToast();
  const [confirm, question] = useConfirm();
  const deleting = useDelete();
  const saving = useSave(list.kind);
  const { name } = list.summarise(item);
  const error = saving.error ?? deleting.error;
  const isInUse = BackendError.codeOf(deleting.error) === 'content_in_use';
  const inUse = isInUse && list.deleting?.inUse;
  const offersHiding = isInUse && list.visibility && isShown(list, item);

  async function finish(action: Promise<unknown>, title: string): Promise<void> {
    // A failure is shown below, from the mutation's own state.
    if (!(await action.then((result) => result !== false).catch(() => false))) return;
    toast({ title, tone: 'success' });
    onDone();
  }

  async function remove(): Promise<void> {
    const body = [list.deleting?.warning, t(list.visibility ? 'delete.bodyOrHide' : 'delete.body')].join(' ').trim();
    if (
      await confirm({ title: t('delete.title', { name }), body, confirmLabel: t('delete.action'), isDestructive: true })
    )
      await finish(
        deleting.send({ kind: list.kind, item: keyOf(list.kind, item), seen_version: item.version }),
        t('delete.done', { name }),
      );
  }

  const hide = () =>
    finish(saving.mutateAsync([editOf(list.kind, item, showing(list, false))]), t('delete.hidden', { name }));

  return (
    <Stack $gap={0.5}>
      {inUse ? <Notice $tone="danger">{inUse}</Notice> : <Failure error={error} text={text} />}
      <Row>
        {offersHiding && (
          <Button $variant="ink" disabled={saving.isPending} onClick={hide}>
            <EyeOff /> {t('delete.hideInstead')}
          </Button>
        )}
        <Button $variant="quiet" disabled={deleting.isPending} onClick={remove}>
          <Trash2 /> {t('delete.action')}
        </Button>
      </Row>
      {question}
      {deleting.question}
    </Stack>
  );
}
