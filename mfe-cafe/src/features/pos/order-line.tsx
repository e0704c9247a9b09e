import { useFormat, useLanguage } from '@pulso/shared';
import { Badge, Button, Choices, color, radius, Row, size, TextField } from '@pulso/shared/ui';
import { Split } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { styled } from 'styled-components';
import { Stepper } from '../../controls/stepper';
import { useText } from '../../text';
import { MOST_OF_AN_ITEM, ringUp, type CartLine } from '../../order/cart';
import { holdersFor } from '../../order/holders';
import type { Member, MenuChoice } from '../../order/menu';
import type { QuotedLine } from '../../order/quote';
import { ChoiceGroups } from './choice-groups';
import { LineNotices } from './line-notices';

const Item = styled.li<{ $isOpen: boolean }>`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4rem;
  margin-bottom: 2px;
  padding: 0 0.5rem ${({ $isOpen }) => ($isOpen ? '0.6rem' : 0)};
  border-radius: ${radius.small};
  background: ${({ $isOpen }) => ($isOpen ? color.shade : 'none')};
`;

const Summary = styled.button`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-content: center;
  gap: 0 0.5rem;
  min-height: ${size.target};
  padding: 0.3rem 0;
  border: 0;
  background: none;
  outline-offset: -2px;
  text-align: start;

  small,
  ${Badge} {
    grid-column: 2 / -1;
    justify-self: start;
    overflow-wrap: anywhere;
  }
  small {
    color: ${color.inkSoft};
    font-size: 0.875rem;
  }
`;

const Action = styled(Button)`
  padding-inline: 0.7rem;
  font-size: 0.8125rem;
`;

const Note = styled(TextField)`
  flex: 1;
`;

interface Props {
  line: QuotedLine;
  member?: Member | null;
  isOpen: boolean;
  onToggle: () => void;
  onSeparate: () => void;
  onChange: (change: Partial<CartLine>) => void;
}

export function OrderLine({ line, member, isOpen, onToggle, onSeparate, onChange }: Props) {
  const t = useText();
  const language = useLanguage();
  const format = useFormat();
  const item = useRef<HTMLLIElement>(null);
  const name = (line.item ?? line.pass ?? line).name[language];
  const details = [
    line.holder && t('passes.for', { name: line.holder.name }),
    ...line.chosen.map((choice) => choice.name[language]),
    line.note,
  ]
    .filter(Boolean)
    .join(' · ');
  const holders = line.pass && member ? holdersFor(line.pass, member) : [];
  const showsControls = isOpen || line.problem !== undefined;

  useEffect(() => {
    // Only the list moves. On a phone it has no scroll of its own, and the page must stay on the menu.
    const list = item.current?.closest('ul')?.parentElement;
    if (!isOpen || !item.current || !list) return;
    const [own, frame] = [item.current.getBoundingClientRect(), list.getBoundingClientRect()];
    list.scrollTop += Math.min(own.top - frame.top, Math.max(own.bottom - frame.bottom, 0));
  }, [isOpen]);

  const choose = (chosen: MenuChoice[]): void => line.item && onChange(ringUp(line.item, chosen));

  return (
    <Item ref={item} $isOpen={showsControls}>
      <Summary type="button" aria-expanded={showsControls} onClick={onToggle}>
        <span>{line.quantity} ×</span> <strong>{name}</strong> <span>{format.money(line.cents)}</span>
        {/* While the choices show, a list of them that grew would move them under the finger. */}
        {details && !showsControls && <small>{details}</small>}
        <LineNotices line={line} />
      </Summary>
      {showsControls && (
        <>
          {line.problem === 'choiceGone' && (
            <Action onClick={() => choose(line.chosen)}>{t('order.dropChoice')}</Action>
          )}
          <ChoiceGroups groups={line.groups} chosen={line.chosen} onChange={choose} />
          {(holders.length > 1 || line.problem === 'holderGone') && (
            <Choices
              label={t('passes.holder', { name })}
              options={holders.map((each) => ({ value: each.id, label: t('passes.for', { name: each.name }) }))}
              value={line.holder?.id ?? ''}
              onChange={(holderId) => onChange({ holderId })}
            />
          )}
          <Row $gap={0.4}>
            <Stepper
              name={name}
              value={line.quantity}
              most={line.isPass ? 1 : MOST_OF_AN_ITEM}
              removes
              onChange={(quantity) => onChange({ quantity })}
            />
            <Note
              label={t('order.noteFor', { name })}
              hidesLabel
              placeholder={t('order.note')}
              maxLength={500}
              value={line.note}
              onChange={({ target }) => onChange({ note: target.value })}
            />
          </Row>
          {/* Last, so that its coming and going moves no button under a finger. */}
          {line.quantity > 1 && !line.problem && (
            <Action $variant="quiet" onClick={onSeparate}>
              <Split />
              {t('order.separate')}
            </Action>
          )}
        </>
      )}
    </Item>
  );
}
