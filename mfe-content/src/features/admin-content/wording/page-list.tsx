import type { EditablePage } from '@pulso/shared';
import {
  Badge,
  Button,
  ButtonLink,
  EmptyState,
  Muted,
  QueryState,
  Row,
  Stack,
  Subheading,
  VisuallyHidden,
} from '@pulso/shared/ui';
import { FileText } from 'lucide-react';
import { styled } from 'styled-components';
import { useItems } from '../../../api';
import { useEditing } from '../../../editing/use-editing';
import type { Item } from '../../../kinds';
import { Rows } from '../../../rows';
import { useText } from '../../../text';
import { OwnPageList } from '../own-pages/own-page-list';
import { useEditablePages } from './api';
import { PageEditor } from './page-editor';
import { isReworded } from './page-subject';
import { wordingText } from './text';

const Line = styled(Row)`
  padding: 0.75rem 1rem;

  > :first-child {
    flex: 1 1 9rem;
  }
`;

function Pages({ pages, items, layouts }: { pages: EditablePage[]; items: Item[]; layouts: Item[] }) {
  const say = wordingText.useText();
  const t = useText();
  const [editing, edit] = useEditing();
  const open = pages.find(({ path, messages }) => path === editing || messages.some(({ name }) => name === editing));
  const nameOf = ({ path, title }: EditablePage): string => (path === '/' ? say('home') : title);
  if (pages.length === 0) return <EmptyState icon={<FileText />} title={say('empty')} />;
  return (
    <>
      <Rows role="list">
        {pages.map((page) => {
          const count = page.messages.filter((message) => isReworded(items, message)).length;
          return (
            <Line as="li" key={page.path} $gap={0.5}>
              <Row $gap={0.5}>
                <strong>{nameOf(page)}</strong>
                {count > 0 && <Badge $tone="info">{say('changed', { count })}</Badge>}
              </Row>
              <ButtonLink $variant="quiet" to={page.path}>
                {say('view')}
                <VisuallyHidden>: {nameOf(page)}</VisuallyHidden>
              </ButtonLink>
              <Button
                $variant="outline"
                aria-label={t('list.editItem', { name: nameOf(page) })}
                onClick={() => edit(page.path)}
              >
                {t('list.edit')}
              </Button>
            </Line>
          );
        })}
      </Rows>
      {open && (
        <PageEditor
          key={open.path}
          page={open}
          name={nameOf(open)}
          wording={items}
          layouts={layouts}
          onClose={() => edit()}
        />
      )}
    </>
  );
}

export function PageList() {
  const say = wordingText.useText();
  const t = useText();
  const layouts = useItems('page_layouts');
  const items = useItems('page_wording');
  return (
    <>
      <Stack as="section" $gap={1.25}>
        <Stack $gap={0.25}>
          <Subheading>{t('wording.title')}</Subheading>
          <Muted>{say('hint')}</Muted>
        </Stack>
        <QueryState query={useEditablePages()}>
          {(pages) => (
            <QueryState query={items}>
              {(all) => (
                <QueryState query={layouts}>
                  {(arranged) => <Pages pages={pages} items={all} layouts={arranged} />}
                </QueryState>
              )}
            </QueryState>
          )}
        </QueryState>
      </Stack>
      <OwnPageList />
    </>
  );
}
