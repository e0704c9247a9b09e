import { color, media, radius, size } from '@pulso/shared/ui';
import { Ellipsis } from 'lucide-react';
import { styled } from 'styled-components';
import { Count, Pill } from './count';
import { useText } from './text';
import { ToolLink } from './tool-link';
import type { ShownTool } from './shown-tools';

export const Tabs = styled.ul.attrs({ role: 'list' })`
  display: flex;

  li {
    display: grid;
    flex: 1;
    min-width: 0;
  }
  li > * {
    position: relative;
    display: grid;
    align-content: center;
    justify-items: center;
    gap: 0.15rem;
    min-height: ${size.target};
    padding: 0.3rem 0.1rem;
    border: 0;
    border-radius: ${radius.small};
    outline-offset: -3px;
    background: none;
    color: ${color.inkSoft};
    font-size: 0.75rem;
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    text-decoration: none;
  }
  svg {
    box-sizing: content-box;
    width: 1.25rem;
    height: 1.25rem;
    padding: 0.3rem 1rem;
    border-radius: ${radius.pill};
  }
  ${media.hover} {
    li > :hover svg {
      background: ${color.shade};
    }
  }
  li > [aria-current] {
    color: ${color.ink};
    font-weight: 700;

    svg {
      background: ${color.ink};
      color: ${color.highlight};
    }
  }
  ${Pill} {
    position: absolute;
    top: 0.1rem;
    left: calc(50% + 0.6rem);
  }
`;

interface Props {
  tools: ShownTool[];
  /** How many have a tab. The rest are behind More. */
  room: number;
  onMore: () => void;
}

export function TabBar({ tools, room, onMore }: Props) {
  const t = useText();
  const rest = tools.slice(room);
  return (
    <Tabs>
      {tools.slice(0, room).map((tool) => (
        <li key={tool.path}>
          <ToolLink tool={tool} label={tool.short} />
        </li>
      ))}
      <li>
        <button
          type="button"
          aria-haspopup="dialog"
          aria-current={rest.some(({ isCurrent }) => isCurrent) || undefined}
          onClick={onMore}
        >
          <Ellipsis />
          <span>{t('more')}</span> <Count count={rest.reduce((sum, { count }) => sum + count, 0)} />
        </button>
      </li>
    </Tabs>
  );
}
