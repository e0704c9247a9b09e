import { useContent, useFormat } from '@pulso/shared';
import { useOutcomeToast } from '@pulso/shared/forms';
import { Button, Muted, QueryState, Row, Rows, TextButton, useConfirm } from '@pulso/shared/ui';
import { useState } from 'react';
import { Panel } from '../../../panel';
import { AddChild } from '../family/add-child';
import { useChildren, useRemoveChild, type Child } from '../family/api';
import { EditChild } from '../family/edit-child';
import { seatText, useSeatText } from '../seat/text';
import { useDashboardText } from './text';

function ChildRow({ child }: { child: Child }) {
  const t = useDashboardText();
  const format = useFormat();
  const report = useOutcomeToast(seatText);
  const remove = useRemoveChild();
  const [confirm, question] = useConfirm();
  const [isEditing, setEditing] = useState(false);
  const { first_name, last_name, birthday } = child.details;
  const named = { child: first_name || last_name };

  async function askToRemove(): Promise<void> {
    const isSure = await confirm({
      title: t('family.removeTitle', named),
      body: t('family.removeBody'),
      confirmLabel: t('family.removeConfirm'),
      isDestructive: true,
    });
    if (!isSure) return;
    await report(remove.mutateAsync(child.id), {
      success: t('family.removed', named),
      failure: t('family.notRemoved', named),
    });
  }

  return (
    <Row as="li" $justify="space-between" $gap={0.5}>
      <div>
        <strong>
          {first_name} {last_name}
        </strong>
        {birthday && <Muted>{t('family.born', { day: format.day(birthday) })}</Muted>}
        <Muted>{t(child.hasWaiver ? 'family.signed' : 'family.unsigned')}</Muted>
      </div>
      <Row $gap={0.75}>
        <Button $variant="outline" aria-label={t('family.editNamed', named)} onClick={() => setEditing(true)}>
          {t('family.edit')}
        </Button>
        <TextButton
          aria-label={t('family.removeNamed', named)}
          disabled={remove.isPending}
          onClick={() => void askToRemove()}
        >
          {t('family.remove')}
        </TextButton>
      </Row>
      {isEditing && <EditChild child={child} onClose={() => setEditing(false)} />}
      {question}
    </Row>
  );
}

/** An outside provider has its own idea of a family, so children are then only seen, edited and removed. */
export default function MyFamily() {
  const [t, seat] = [useDashboardText(), useSeatText()];
  const { providerHost } = useContent().booking;
  const query = useChildren();
  const [isAdding, setAdding] = useState(false);
  if (providerHost && !query.data?.length) return null;
  const add = (
    <Button $variant="outline" onClick={() => setAdding(true)}>
      {seat('child.add')}
    </Button>
  );
  return (
    <Panel title={t('family.title')} aside={!providerHost && add}>
      <QueryState query={query}>
        {(children) =>
          children.length === 0 ? (
            <Muted>{seat('child.hint')}</Muted>
          ) : (
            <Rows>
              {children.map((child) => (
                <ChildRow key={child.id} child={child} />
              ))}
            </Rows>
          )
        }
      </QueryState>
      {isAdding && <AddChild onClose={() => setAdding(false)} />}
    </Panel>
  );
}
