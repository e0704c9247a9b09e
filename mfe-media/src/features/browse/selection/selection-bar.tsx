import { Button, color, IconButton, radius, Row, shadow, size } from '@pulso/shared/ui';
import { X } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { useAddress } from '../../../library/address';
import type { Deletion } from '../../../library/use-deletion';
import { useText } from '../../../text';
import { MoveDialog } from './move-dialog';
import { TagDialog } from './tag-dialog';
import type { Selection } from './use-selection';

const Bar = styled(Row)`
  --focus: ${color.highlight};
  position: sticky;
  z-index: 5;
  bottom: calc(${size.coveredBottom} + 0.75rem);
  align-self: center;
  justify-content: center;
  gap: 0.4rem;
  padding: 0.5rem 0.6rem;
  border-radius: ${radius.large};
  background: ${color.ink};
  color: ${color.ground};
  box-shadow: ${shadow.raised};

  strong {
    padding-right: 0.6rem;
  }
`;

export function SelectionBar({ selection, deletion }: { selection: Selection; deletion: Deletion }) {
  const t = useText();
  const [address] = useAddress();
  const [dialog, setDialog] = useState<'move' | 'tag'>();
  const [isBusy, setBusy] = useState(false);
  const { files, clear } = selection;
  const run = (act: Deletion['trash']) => async () => {
    setBusy(true);
    if (await act(files)) clear();
    setBusy(false);
  };
  const actions = address.trash
    ? ([
        ['restore', run(deletion.restore)],
        ['destroy', run(deletion.destroy)],
      ] as const)
    : ([
        ['move', () => setDialog('move')],
        ['tag', () => setDialog('tag')],
        ['delete', run(deletion.trash)],
      ] as const);
  const shared = { ids: files.map(({ id }) => id), onDone: clear, onClose: () => setDialog(undefined) };
  return (
    <>
      <Bar role="group" aria-label={t('selection.actions')}>
        <Row $gap={0}>
          <IconButton aria-label={t('selection.clear')} onClick={clear}>
            <X />
          </IconButton>
          <strong role="status">{t('selection.count', { count: files.length })}</strong>
        </Row>
        <Row $gap={0.4}>
          {actions.map(([action, onClick]) => (
            <Button key={action} $variant="light" disabled={isBusy} onClick={onClick}>
              {t(`actions.${action}`)}
            </Button>
          ))}
        </Row>
      </Bar>
      {dialog === 'move' && <MoveDialog from={address} {...shared} />}
      {dialog === 'tag' && <TagDialog {...shared} />}
    </>
  );
}
