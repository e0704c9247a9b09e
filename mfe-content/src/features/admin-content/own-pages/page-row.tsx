import { useLanguage } from '@pulso/shared';
import { useOutcomeToast } from '@pulso/shared/forms';
import { Button, ButtonLink, IconButton, Muted, Row, Stack, useKitText, VisuallyHidden } from '@pulso/shared/ui';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { styled } from 'styled-components';
import { useMove } from '../../../api';
import { text, useText as useOwnerText } from '../../../text';
import { inLanguage } from '../../../words';
import type { LivePage, Page } from './api';
import { PageStanding } from './page-standing';
import type { Placement } from './page-subject';
import { useText } from './text';

const Line = styled(Row)`
  justify-content: flex-end;
  padding: 0.75rem 1rem;

  > :first-child {
    flex: 1 1 18rem;
  }
  [aria-disabled='true'] {
    opacity: 0.3;
  }
`;

interface Props {
  page: Page;
  live?: LivePage;
  above?: Page;
  below?: Page;
  onEdit(): void;
}

export function PageRow({ page, live, above, below, onEdit }: Props) {
  const [t, owner, kit] = [useText(), useOwnerText(), useKitText()];
  const language = useLanguage();
  const report = useOutcomeToast(text);
  const moving = useMove('pages');
  const name = inLanguage(language, page, 'name');
  const move = (neighbour: Page | undefined, goesAfter: boolean) => () =>
    moving.isPending || (neighbour && report(moving.mutateAsync({ item: page, neighbour, goesAfter })));

  return (
    <Line as="li" $gap={0.5} aria-busy={moving.isPending}>
      <Stack $gap={0.1}>
        <Row $gap={0.35}>
          <strong>{name}</strong>
          <PageStanding live={live} />
        </Row>
        <Muted>{`/${page.address_en} · /es/${page.address_es} · ${t(`placements.${page.placement as Placement}`)}`}</Muted>
      </Stack>
      <Row $gap={0}>
        <IconButton aria-label={owner('list.moveUp', { name })} aria-disabled={!above} onClick={move(above, false)}>
          <ArrowUp />
        </IconButton>
        <IconButton aria-label={owner('list.moveDown', { name })} aria-disabled={!below} onClick={move(below, true)}>
          <ArrowDown />
        </IconButton>
      </Row>
      {/* A new tab loads the site as it is published now. This one may not know the page yet. */}
      {live && (
        <ButtonLink $variant="quiet" to={live.path[language]} target="_blank">
          {t('view')}
          <VisuallyHidden>{`: ${name} ${kit('newTab')}`}</VisuallyHidden>
        </ButtonLink>
      )}
      <Button $variant="outline" aria-label={owner('list.editItem', { name })} onClick={onEdit}>
        {owner('list.edit')}
      </Button>
    </Line>
  );
}
