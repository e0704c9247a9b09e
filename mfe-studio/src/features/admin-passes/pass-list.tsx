import { useAddressDialog, useLanguage } from '@pulso/shared';
import { useOutcomeToast } from '@pulso/shared/forms';
import { Button, EmptyState, useConfirm } from '@pulso/shared/ui';
import { Plus, Ticket } from 'lucide-react';
import { useState } from 'react';
import { Lines } from '../../studio/lines';
import { SectionCard } from '../../studio/section-card';
import { useDeletePass, type PassType, type Program } from './api';
import { PassDialog } from './pass-dialog';
import { nameOf } from './pass-form';
import { PassRow } from './pass-row';
import { offersText, useText } from './text';

const NEW = 'new';

export function PassList({ passes, programs }: { passes: PassType[]; programs: Program[] }) {
  const t = useText();
  const language = useLanguage();
  const report = useOutcomeToast(offersText);
  const deleting = useDeletePass();
  const [confirm, question] = useConfirm();
  const { opened, open, close } = useAddressDialog('edit');
  // A pass that someone deletes meanwhile keeps its form, whose save then says so.
  const [lastOpened, setLastOpened] = useState<PassType>();
  const edited = [...passes, lastOpened].find((pass) => pass?.id === opened);

  function edit(pass: PassType): void {
    setLastOpened(pass);
    open(pass.id);
  }

  async function remove(pass: PassType): Promise<void> {
    const isSure = await confirm({
      title: t('delete.title', { name: nameOf(pass, language) }),
      body: t(pass.kind === 'intro' ? 'delete.introBody' : 'delete.body'),
      confirmLabel: t('delete.confirm'),
      isDestructive: true,
    });
    if (isSure) await report(deleting.mutateAsync(pass), { success: t('delete.done') });
  }

  const add = (
    <Button onClick={() => open(NEW)}>
      <Plus /> {t('list.add')}
    </Button>
  );
  return (
    <SectionCard title={t('list.title')} hint={t('list.hint')} action={add}>
      {passes.length === 0 ? (
        <EmptyState icon={<Ticket />} title={t('list.empty')} hint={t('list.emptyHint')} />
      ) : (
        <Lines>
          {passes.map((pass, place) => (
            <PassRow
              key={pass.id}
              pass={pass}
              programs={programs}
              above={passes[place - 1]}
              below={passes[place + 1]}
              onEdit={() => edit(pass)}
              onDelete={() => void remove(pass)}
            />
          ))}
        </Lines>
      )}
      {(edited || opened === NEW) && <PassDialog key={opened} pass={edited} programs={programs} onClose={close} />}
      {question}
    </SectionCard>
  );
}
