import { Button, EmptyState, Muted, QueryState, Row, Stack, Subheading } from '@pulso/shared/ui';
import { ListPlus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useItems } from '../api';
import { useEditing } from '../editing/use-editing';
import { keyOf } from '../kinds';
import { Rows } from '../rows';
import { useText } from '../text';
import { ItemDialog, NEW } from './item-dialog';
import { ItemRow } from './item-row';
import type { List } from './list';

const Heading = styled(Stack)`
  flex: 1 1 18rem;
`;

interface Props {
  list: List;
  actions?: ReactNode;
  /** For a list that takes no new rows, and so is not shown once it is empty. */
  isClosed?: boolean;
  /** Where lists share a page: which of this one's rows the address opens, if any. */
  opens?: (key: string) => string | undefined;
}

export function ItemList({ list, actions, isClosed, opens = (key) => key }: Props) {
  const t = useText();
  const { kind } = list;
  const items = useItems(kind);
  const [asked, edit] = useEditing();
  const editing = asked && opens(asked);
  const listed = items.data?.filter((item) => list.isListed?.(item) ?? true) ?? [];

  function section(title: string | undefined): ReactNode {
    const rows = listed.filter((item) => list.summarise(item).section === title);
    if (rows.length === 0) return null;
    return (
      <Stack key={title ?? kind} $gap={0.5}>
        {title && <h3>{title}</h3>}
        <Rows role="list">
          {rows.map((item, index) => (
            <ItemRow
              key={keyOf(kind, item)}
              list={list}
              item={item}
              above={rows[index - 1]}
              below={rows[index + 1]}
              onEdit={() => edit(keyOf(kind, item))}
            />
          ))}
        </Rows>
      </Stack>
    );
  }

  if (isClosed && listed.length === 0 && !editing) return null;
  return (
    <Stack as="section" $gap={1.25}>
      <Row>
        <Heading $gap={0.25}>
          <Subheading>{t(`lists.${kind}.title`)}</Subheading>
          <Muted>{t(`lists.${kind}.hint`)}</Muted>
        </Heading>
        <Row $gap={0.5}>
          {actions}
          {!isClosed && (
            <Button onClick={() => edit(NEW)}>
              <Plus /> {t(`lists.${kind}.add`)}
            </Button>
          )}
        </Row>
      </Row>
      <QueryState query={items}>
        {(all) => (
          <>
            {listed.length === 0 && <EmptyState icon={<ListPlus />} title={t(`lists.${kind}.empty`)} />}
            {[...new Set(list.sections ?? [undefined])].map(section)}
            {editing && <ItemDialog key={editing} list={list} items={all} itemKey={editing} onClose={() => edit()} />}
          </>
        )}
      </QueryState>
    </Stack>
  );
}
