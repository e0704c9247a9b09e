import { Button, Card, Grid, IconButton, Notice, Row, Stack } from '@pulso/shared/ui';
import { ArrowDown, ArrowUp, Plus, Trash2 } from 'lucide-react';
import { useRef } from 'react';
import { flushSync } from 'react-dom';
import { useText } from '../text';
import { draftOf, readDraft, type Draft } from './draft';
import { entriesIn, isFilled, partOf, unfold, type EntriesControl } from './entries';
import { FieldControl } from './field-control';
import type { Field } from './fields';
import type { Editor } from './use-editor';

export function EntryList({ field, control, editor }: { field: Field; control: EntriesControl; editor: Editor }) {
  const t = useText();
  const list = useRef<HTMLDivElement>(null);
  const all = entriesIn(editor.draft[field.name]);
  const { fields, draft } = unfold([field], editor.draft);
  const fault = editor.faults?.[field.name];
  const faults = fault && readDraft(fields, draft).faults;
  const isShownInPlace = Object.keys(faults ?? {}).some((name) => isFilled(all[Number(name.split('.')[1])] ?? {}));
  const keep = (next: Draft[]): void => editor.type(field.name, JSON.stringify(next));

  /** Entries have no identity, so the focus is sent after the one that was handled. */
  function rearrange(next: Draft[], place: number, selector = 'input'): void {
    flushSync(() => keep(next));
    const row = list.current?.children[place];
    (row?.querySelector<HTMLElement>(selector) ?? row?.querySelector<HTMLElement>('button:enabled'))?.focus();
  }

  return (
    <Stack ref={list} $gap={0.75}>
      {all.map((entry, place) => {
        const name = `${control.entry} ${place + 1}`;
        const others = all.toSpliced(place, 1);
        const mover = (way: 'up' | 'down', to: number) => (
          <IconButton
            $variant="quiet"
            data-way={way}
            aria-label={t(`arrangement.${way}`, { name })}
            disabled={!all[to]}
            onClick={() => rearrange(others.toSpliced(to, 0, entry), to, `[data-way=${way}]:enabled`)}
          >
            {way === 'up' ? <ArrowUp /> : <ArrowDown />}
          </IconButton>
        );
        return (
          <Card key={place} role="group" aria-label={name}>
            <Stack $gap={0.75}>
              <Row $justify="space-between">
                <strong>{name}</strong>
                <Row $gap={0}>
                  {mover('up', place - 1)}
                  {mover('down', place + 1)}
                  <IconButton
                    $variant="quiet"
                    aria-label={t('entries.remove', { name })}
                    onClick={() => rearrange(others, place)}
                  >
                    <Trash2 />
                  </IconButton>
                </Row>
              </Row>
              {control.rows.map((row) => (
                <Grid key={row[0]?.name} $min={15}>
                  {row.map((part) => (
                    <FieldControl
                      key={part.name}
                      field={partOf(field, place, part)}
                      editor={{
                        ...editor,
                        draft,
                        faults: isFilled(entry) ? faults : undefined,
                        type: (_, text) => keep(all.with(place, { ...entry, [part.name]: text })),
                      }}
                    />
                  ))}
                </Grid>
              ))}
            </Stack>
          </Card>
        );
      })}
      {all.length < control.most && (
        <Row>
          <Button $variant="outline" onClick={() => rearrange([...all, draftOf(control.rows.flat(), {})], all.length)}>
            <Plus /> {control.add}
          </Button>
        </Row>
      )}
      {fault && !isShownInPlace && (
        <Notice $tone="danger" tabIndex={-1} data-trouble>
          {t(`faults.${fault.code}`, fault.facts)}
        </Notice>
      )}
    </Stack>
  );
}
