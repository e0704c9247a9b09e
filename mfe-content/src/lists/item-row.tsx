import { useOutcomeToast } from '@pulso/shared/forms';
import { Badge, Button, color, IconButton, Muted, Row, Stack } from '@pulso/shared/ui';
import { ArrowDown, ArrowUp, Eye, EyeOff, Star } from 'lucide-react';
import type { ComponentProps } from 'react';
import { styled } from 'styled-components';
import { useMove, useSave } from '../api';
import { missingLanguages } from '../editing/draft';
import { fieldsIn } from '../editing/fields';
import { editOf, isOrdered, keyOf, type Item, type Values } from '../kinds';
import { SlotPreview } from '../pictures/slot-preview';
import { text, useText } from '../text';
import { isShown, showing, type List } from './list';

const Line = styled(Row)`
  padding: 0.75rem 1rem;

  [aria-disabled='true'] {
    opacity: 0.3;
    cursor: default;
  }
  [aria-pressed='true'] svg {
    fill: ${color.action};
  }
`;

const About = styled.div`
  display: flex;
  flex: 1 1 20rem;
  align-items: center;
  gap: 0.9rem;
  min-width: 0;
  overflow-wrap: anywhere;
`;

const Actions = styled(Row)`
  margin-left: auto;

  > :last-child {
    margin-left: 0.5rem;
  }
`;

function Action({ label, ...button }: { label: string } & ComponentProps<typeof IconButton>) {
  return <IconButton aria-label={label} title={label} {...button} />;
}

interface Props {
  list: List;
  item: Item;
  above?: Item;
  below?: Item;
  onEdit: () => void;
}

export function ItemRow({ list, item, above, below, onEdit }: Props) {
  const t = useText();
  const report = useOutcomeToast(text);
  const { kind } = list;
  const saving = useSave(kind);
  const moving = useMove(kind);
  const { name, detail, slot, warning } = list.summarise(item);
  const shown = isShown(list, item);
  const isSample = [item, ...(list.alongside?.partsOf?.(keyOf(kind, item)) ?? [])].some((row) => row.is_sample);
  const isBusy = saving.isPending || moving.isPending;

  // These buttons are never `disabled`: that would drop the keyboard's place in the list.
  const set = (values: Values) => () => isBusy || report(saving.mutateAsync([editOf(kind, item, values)]));
  const move = (neighbour: Item | undefined, goesAfter: boolean) => () =>
    isBusy || (neighbour && report(moving.mutateAsync({ item, neighbour, goesAfter })));

  return (
    <Line as="li" $gap={0.5} aria-busy={isBusy}>
      <About>
        {slot && <SlotPreview slot={slot} width={3.5} />}
        <Stack $gap={0.1}>
          <Row $gap={0.35}>
            <strong>{name}</strong>
            {!shown && <Badge>{t('list.hidden')}</Badge>}
            {isSample && <Badge $tone="info">{t('sample.badge')}</Badge>}
            {missingLanguages(fieldsIn(list.groups(item)), item).map((language) => (
              <Badge key={language} $tone="warning">
                {t(`missing.${language}`)}
              </Badge>
            ))}
            {warning && <Badge $tone="warning">{warning}</Badge>}
          </Row>
          <Muted>{detail}</Muted>
        </Stack>
      </About>
      <Actions $gap={0}>
        {isOrdered(kind) && (
          <>
            <Action label={t('list.moveUp', { name })} aria-disabled={!above} onClick={move(above, false)}>
              <ArrowUp />
            </Action>
            <Action label={t('list.moveDown', { name })} aria-disabled={!below} onClick={move(below, true)}>
              <ArrowDown />
            </Action>
          </>
        )}
        {'is_featured' in item && (
          <Action
            label={t('list.feature', { name })}
            aria-pressed={item.is_featured === true}
            onClick={set({ is_featured: !item.is_featured })}
          >
            <Star />
          </Action>
        )}
        {list.visibility && (
          <Action label={t(shown ? 'list.hide' : 'list.show', { name })} onClick={set(showing(list, !shown))}>
            {shown ? <Eye /> : <EyeOff />}
          </Action>
        )}
        <Button $variant="outline" aria-label={t('list.editItem', { name })} onClick={onEdit}>
          {t('list.edit')}
        </Button>
      </Actions>
    </Line>
  );
}
