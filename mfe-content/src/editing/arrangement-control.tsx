import { Badge, color, IconButton, radius, VisuallyHidden } from '@pulso/shared/ui';
import { ArrowDown, ArrowUp, Eye, EyeOff } from 'lucide-react';
import { useState, type MouseEvent } from 'react';
import { flushSync } from 'react-dom';
import { styled } from 'styled-components';
import { useText } from '../text';
import { arrangement } from './arrangement';
import type { Part } from './fields';

const List = styled.ol`
  border: 1px solid ${color.line};
  border-radius: ${radius.small};

  li {
    display: flex;
    align-items: center;
    padding-left: 0.75rem;
  }
  li + li {
    border-top: 1px solid ${color.line};
  }
  li > :first-child {
    flex: 1;
    min-width: 0;
    font-weight: 600;
  }
  [aria-disabled='true'] {
    opacity: 0.35;
  }
`;

interface Props {
  label: string;
  parts: Part[];
  value: string;
  onChange: (value: string) => void;
}

export function ArrangementControl({ label, parts, value, onChange }: Props) {
  const t = useText();
  const [news, setNews] = useState('');
  const { order, hidden } = arrangement.read(value);

  function change({ currentTarget }: MouseEvent<HTMLElement>, changes: { order?: string[]; hidden?: string[] }): void {
    // A row that moves may lose the focus, and Safari gives none to a button that is tapped.
    flushSync(() => onChange(arrangement.write({ order, hidden, ...changes })));
    currentTarget.focus();
  }

  function move(event: MouseEvent<HTMLElement>, { value: id, label: name }: Part, to: number): void {
    if (!order[to]) return;
    change(event, { order: order.filter((each) => each !== id).toSpliced(to, 0, id) });
    setNews(t('arrangement.moved', { name, place: to + 1, total: order.length }));
  }

  return (
    <div>
      <List role="list" aria-label={label}>
        {order.map((id, place) => {
          const part = parts.find((each) => each.value === id);
          if (!part) return null;
          const { label: name, shownBy } = part;
          const isHidden = hidden.includes(id);
          return (
            <li key={id} data-shows={shownBy}>
              <span>
                {name} {isHidden && <Badge>{t('arrangement.hidden')}</Badge>}
              </span>
              <IconButton
                $variant="quiet"
                aria-label={t('arrangement.up', { name })}
                aria-disabled={place === 0}
                onClick={(event) => move(event, part, place - 1)}
              >
                <ArrowUp />
              </IconButton>
              <IconButton
                $variant="quiet"
                aria-label={t('arrangement.down', { name })}
                aria-disabled={place === order.length - 1}
                onClick={(event) => move(event, part, place + 1)}
              >
                <ArrowDown />
              </IconButton>
              <IconButton
                $variant="quiet"
                aria-label={t(isHidden ? 'arrangement.show' : 'arrangement.hide', { name })}
                onClick={(event) =>
                  change(event, { hidden: isHidden ? hidden.filter((each) => each !== id) : [...hidden, id] })
                }
              >
                {isHidden ? <EyeOff /> : <Eye />}
              </IconButton>
            </li>
          );
        })}
      </List>
      <VisuallyHidden aria-live="polite">{news}</VisuallyHidden>
    </div>
  );
}
