import { Button, Muted, Row } from '@pulso/shared/ui';
import { useId, type ReactNode } from 'react';
import type { Person } from '../desk';
import { useText } from '../text';

interface Props {
  person: Person;
  /** Stands with what tells them apart. */
  note?: string;
  action: string;
  onPick: () => void;
  otherAction?: ReactNode;
}

/** One of a list of `Lines` to pick someone from. */
export function PersonChoice({
  person: { name, guardianName, phoneEnding },
  note,
  action,
  onPick,
  otherAction,
}: Props) {
  const t = useText();
  const id = useId();
  const notes = [
    guardianName && t('childOf', { name: guardianName }),
    phoneEnding && t('phoneEnding', { digits: phoneEnding }),
    note,
  ];
  return (
    <li>
      <div style={{ overflowWrap: 'anywhere' }}>
        <strong id={id}>{name}</strong>
        <Muted>{notes.filter(Boolean).join(' · ')}</Muted>
      </div>
      <Row $gap={0.25} role="group" aria-labelledby={id}>
        {otherAction}
        <Button $variant="ink" onClick={onPick}>
          {action}
        </Button>
      </Row>
    </li>
  );
}
