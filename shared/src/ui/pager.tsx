import { useKitText } from '../text/kit-text';
import { Button } from './button';
import { Row } from './layout';
import { Muted } from './type';

interface Props {
  /** From 1. */
  page: number;
  total: number;
  pageSize: number;
  onChange: (page: number) => void;
}

export function Pager({ page, total, pageSize, onChange }: Props) {
  const t = useKitText();
  const pages = Math.max(1, Math.ceil(total / pageSize));
  if (pages === 1 && page === 1) return null;
  return (
    <Row as="nav" aria-label={t('pager.label')} $justify="center">
      <Button $variant="outline" disabled={page <= 1} onClick={() => onChange(Math.min(page - 1, pages))}>
        {t('pager.previous')}
      </Button>
      <Muted aria-live="polite">{t('pager.position', { page, pages })}</Muted>
      <Button $variant="outline" disabled={page >= pages} onClick={() => onChange(page + 1)}>
        {t('pager.next')}
      </Button>
    </Row>
  );
}
