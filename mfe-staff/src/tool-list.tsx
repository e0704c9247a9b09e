import { ToolIcon, type OwnTool } from '@pulso/shared/tools';
import { color, font, Grid, media, radius } from '@pulso/shared/ui';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';

const List = styled(Grid)`
  margin: 0;
  padding: 0;
  list-style: none;
`;

const Tile = styled(Link)`
  display: grid;
  grid-template-columns: auto 1fr;
  align-content: start;
  gap: 0.15rem 0.9rem;
  height: 100%;
  padding: 1.1rem;
  border: 1px solid ${color.line};
  border-radius: ${radius.medium};
  background: ${color.paper};
  text-decoration: none;
  transition: border-color 0.15s;

  > :first-child {
    grid-row: span 2;
  }
  svg {
    box-sizing: content-box;
    padding: 0.7rem;
    border-radius: ${radius.small};
    background: ${color.ink};
    color: ${color.highlight};
  }
  strong {
    font: 700 1.125rem / 1.25 ${font.display};
  }
  span {
    color: ${color.inkSoft};
    font-size: 0.9375rem;
    line-height: 1.35;
  }
  ${media.hover} {
    &:hover {
      border-color: ${color.ink};
    }
  }
`;

export function ToolList({ tools }: { tools: OwnTool[] }) {
  return (
    <List as="ul" $min={23} $gap={0.75} $keepEmpty>
      {tools.map((tool) => (
        <li key={tool.path}>
          <Tile to={tool.path} reloadDocument={tool.needsFullLoad}>
            <ToolIcon tool={tool} />
            <strong>{tool.title}</strong>
            <span>{tool.hint}</span>
          </Tile>
        </li>
      ))}
    </List>
  );
}
