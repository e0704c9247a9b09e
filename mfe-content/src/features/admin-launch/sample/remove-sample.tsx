import { useToast } from '@pulso/shared';
import { FormDialog } from '@pulso/shared/forms';
import { Button, Card, Checkbox, Muted, Row, Stack, Subheading } from '@pulso/shared/ui';
import { useState } from 'react';
import { text } from '../../../text';
import { useRemoveSample, useSampleParts, type SamplePart } from './api';
import { useText } from './text';

function RemovalDialog({ parts, onClose }: { parts: SamplePart[]; onClose: () => void }) {
  const t = useText();
  const toast = useToast();
  const removing = useRemoveSample();
  const [kept, setKept] = useState<SamplePart['name'][]>([]);
  const chosen = parts.filter(({ name }) => !kept.includes(name));
  const contentsOf = ({ name, rows, hasTimetable }: SamplePart): string =>
    name === 'art' ? t('art') : [...rows.map((row) => row.name), ...(hasTimetable ? [t('timetable')] : [])].join(' · ');

  async function remove(): Promise<void> {
    const isRemoved = await removing.send({
      items: chosen.flatMap(({ rows }) => rows.map(({ kind, key }) => ({ kind, key }))),
      with_timetable: chosen.some(({ hasTimetable }) => hasTimetable),
      with_art: chosen.some(({ name }) => name === 'art'),
    });
    if (!isRemoved) return;
    toast({ tone: 'success', title: t('done') });
    onClose();
  }

  return (
    <>
      <FormDialog
        title={t('remove')}
        width={38}
        text={text}
        write={removing}
        variant="danger"
        submitLabel={t('submit')}
        isReady={chosen.length > 0}
        isPinned
        onSubmit={remove}
        onClose={onClose}
      >
        <p>{t('question')}</p>
        {parts.map((part) => (
          <Checkbox
            key={part.name}
            label={<strong>{t(`parts.${part.name}`)}</strong>}
            hint={contentsOf(part)}
            checked={chosen.includes(part)}
            onChange={({ target }) =>
              setKept(target.checked ? kept.filter((name) => name !== part.name) : [...kept, part.name])
            }
          />
        ))}
      </FormDialog>
      {removing.question}
    </>
  );
}

export function RemoveSample() {
  const t = useText();
  const parts = useSampleParts().data ?? [];
  // As they stood when it opened, so that what is removed is what the person read.
  const [offered, offer] = useState<SamplePart[]>();
  return (
    <>
      {parts.length > 0 && (
        <Card as="section">
          <Row $justify="space-between">
            <Stack $gap={0.25}>
              <Subheading>{t('title')}</Subheading>
              <Muted>{t('hint')}</Muted>
            </Stack>
            <Button $variant="outline" onClick={() => offer(parts)}>
              {t('remove')}
            </Button>
          </Row>
        </Card>
      )}
      {offered && <RemovalDialog parts={offered} onClose={() => offer(undefined)} />}
    </>
  );
}
