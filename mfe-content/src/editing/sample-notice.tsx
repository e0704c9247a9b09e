import { useOutcomeToast } from '@pulso/shared/forms';
import { Button, Notice, Row } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { useSave, useSaveMenu } from '../api';
import { editOf, type Item, type Kind } from '../kinds';
import { text, useText } from '../text';

const Reason = styled.p`
  flex: 1 1 18rem;
`;

interface Props {
  kind: Kind;
  item?: Item;
  /** Rows of the menu that its form also shows, which are confirmed with it. */
  parts?: { kind: Kind; item: Item }[];
}

export function SampleNotice({ kind, item, parts = [] }: Props) {
  const t = useText();
  const saving = useSave(kind);
  const savingMenu = useSaveMenu();
  const report = useOutcomeToast(text);
  const edits = (item ? [{ kind, item }, ...parts] : [])
    .filter((row) => row.item.is_sample)
    .map((row) => ({ kind: row.kind, ...editOf(row.kind, row.item, { is_sample: false }) }));
  if (edits.length === 0) return null;
  return (
    <Notice $tone="warning" role="note">
      <Row>
        <Reason>{t(kind === 'testimonials' ? 'sample.testimonial' : 'sample.notice')}</Reason>
        <Button
          $variant="outline"
          disabled={saving.isPending || savingMenu.isPending}
          onClick={() =>
            report((parts.length > 0 ? savingMenu : saving).mutateAsync(edits), { success: t('sample.confirmed') })
          }
        >
          {t('sample.confirm')}
        </Button>
      </Row>
    </Notice>
  );
}
