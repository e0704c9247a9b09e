import { Badge, color, IconButton, Muted, radius, Stack, useConfirm, VisuallyHidden } from '@pulso/shared/ui';
import { ArrowDown, ArrowUp, ChevronRight, Trash2 } from 'lucide-react';
import { useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { styled } from 'styled-components';
import { useText as useOwnerText } from '../../../text';
import type { Part } from './parts';
import { useText } from './text';

const Fold = styled.li<{ $tools: number }>`
  position: relative;
  border: 1px solid ${color.line};
  border-radius: ${radius.small};

  & & {
    background: ${color.ground};
  }
  > details > summary {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    min-height: 3.5rem;
    margin-right: ${({ $tools }) => $tools * 44}px;
    padding: 0.35rem 0 0.35rem 0.4rem;
    line-height: 1.25;
    list-style: none;

    &::-webkit-details-marker {
      display: none;
    }
    > span {
      display: grid;
      justify-items: start;
      gap: 0.1rem;
      min-width: 0;
      overflow-wrap: anywhere;
    }
  }
  > details[open] > summary > svg {
    rotate: 90deg;
  }
  > details > div {
    padding: 0.25rem 0.65rem 0.9rem;
  }
`;

const Tools = styled.div`
  position: absolute;
  top: 0.375rem;
  right: 0;
  display: flex;

  [aria-disabled='true'] {
    opacity: 0.3;
  }
`;

export interface Summary {
  kind: string;
  name: string;
  warning?: string;
  /** The field by whose text the preview finds it. */
  shownBy: string;
}

interface Props<Of extends Part> {
  parts: Of[];
  onChange(parts: Of[]): void;
  summarise(part: Of, place: number): Summary;
  /** False for those that the page puts in order by itself. */
  isOrdered: boolean;
  children(part: Of): ReactNode;
}

/** Sections, or the items of one: each folds away, and can be moved or removed. */
export function Folds<Of extends Part>({ parts, onChange, summarise, isOrdered, children }: Props<Of>) {
  const t = useText();
  const owner = useOwnerText();
  const [confirm, question] = useConfirm();
  const list = useRef<HTMLDivElement>(null);
  const [news, setNews] = useState('');
  // One that is added later opens by itself, as does one that stands alone.
  const [folded] = useState(parts.length > 1 ? parts.map(({ id }) => id) : []);
  const without = (part: Of): Of[] => parts.filter((other) => other !== part);

  function move({ currentTarget }: MouseEvent<HTMLElement>, part: Of, name: string, to: number): void {
    if (!parts[to]) return;
    // A row that moves may lose the focus.
    flushSync(() => onChange(without(part).toSpliced(to, 0, part)));
    currentTarget.focus();
    setNews(owner('arrangement.moved', { name, place: to + 1, total: parts.length }));
  }

  async function remove(part: Of, name: string): Promise<void> {
    const asked = { title: t('remove.title', { name }), confirmLabel: t('remove.confirm'), isDestructive: true };
    if (!(await confirm(asked))) return;
    flushSync(() => onChange(without(part)));
    list.current?.focus({ preventScroll: true });
  }

  return (
    <div ref={list} tabIndex={-1}>
      <Stack as="ol" role="list" $gap={0.5}>
        {parts.map((part, place) => {
          const summary = summarise(part, place);
          const name = summary.name || summary.kind;
          return (
            <Fold key={part.id} $tools={isOrdered ? 3 : 1} data-shows={summary.shownBy} data-part={part.id}>
              <details open={!folded.includes(part.id)}>
                <summary>
                  <ChevronRight size={18} />
                  <span>
                    <strong>{name}</strong>
                    {summary.name && <Muted as="small">{summary.kind}</Muted>}
                    {summary.warning && <Badge $tone="warning">{summary.warning}</Badge>}
                  </span>
                </summary>
                <Stack>{children(part)}</Stack>
              </details>
              <Tools>
                {isOrdered && (
                  <>
                    <IconButton
                      aria-label={owner('list.moveUp', { name })}
                      aria-disabled={place === 0}
                      onClick={(event) => move(event, part, name, place - 1)}
                    >
                      <ArrowUp />
                    </IconButton>
                    <IconButton
                      aria-label={owner('list.moveDown', { name })}
                      aria-disabled={place === parts.length - 1}
                      onClick={(event) => move(event, part, name, place + 1)}
                    >
                      <ArrowDown />
                    </IconButton>
                  </>
                )}
                <IconButton aria-label={t('remove.action', { name })} onClick={() => remove(part, name)}>
                  <Trash2 />
                </IconButton>
              </Tools>
            </Fold>
          );
        })}
      </Stack>
      <VisuallyHidden aria-live="polite">{news}</VisuallyHidden>
      {question}
    </div>
  );
}
