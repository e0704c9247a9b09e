import { useFormat, useLanguage } from '@pulso/shared';
import { Button, font, Notice, Row } from '@pulso/shared/ui';
import { ReceiptText } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { PassDetails } from '../../receipts/line-details';
import { changeOf, type Receipt } from '../../receipts/receipt';
import { ReceiptDialog } from '../../receipts/receipt-dialog';
import { useText } from '../../text';

const Large = styled.p`
  font: 700 1.5rem / 1.2 ${font.display};
`;

const Pass = styled.p`
  margin-top: 0.5rem;
  overflow-wrap: anywhere;

  strong {
    display: block;
  }
`;

/** Stays until the next item is tapped, so moving on to the next customer costs no tap. */
export function SaleDone({ receipt }: { receipt: Receipt }) {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  const [isOpen, setOpen] = useState(false);
  const news = useRef<HTMLDivElement>(null);
  // The button that opened the checkout is gone, so focus has nowhere else to return to.
  useEffect(() => news.current?.focus({ preventScroll: true }), []);
  return (
    <>
      <Notice ref={news} $tone="success" tabIndex={-1}>
        <Row $justify="space-between">
          <div>
            <p>{t('sale.done', { number: receipt.number })}</p>
            <Large>
              {changeOf(receipt) > 0
                ? t('sale.change', { amount: format.money(changeOf(receipt)) })
                : t('sale.paid', { amount: format.money(receipt.totalCents) })}
            </Large>
            {receipt.member && <p>{t('sale.points', { name: receipt.member, count: receipt.pointsEarned })}</p>}
            {receipt.lines
              .filter(({ isPass }) => isPass)
              .map((line) => (
                <Pass key={line.position}>
                  <strong>{line.name[language]}</strong> <PassDetails line={line} />
                </Pass>
              ))}
          </div>
          <Button $variant="outline" onClick={() => setOpen(true)}>
            <ReceiptText />
            {t('sale.receipt')}
          </Button>
        </Row>
      </Notice>
      {isOpen && <ReceiptDialog receipt={receipt} onClose={() => setOpen(false)} />}
    </>
  );
}
