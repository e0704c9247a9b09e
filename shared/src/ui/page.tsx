import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { Container, Row, Stack } from './layout';
import { color, size } from './theme';
import { Muted } from './type';

const Frame = styled(Container)`
  min-height: calc(100svh - ${size.header});
  padding-block: clamp(1.25rem, 3vw, 2.5rem) 4rem;

  h1 {
    font-size: clamp(1.875rem, 1.5rem + 1.4vw, 2.625rem);
    letter-spacing: -0.03em;
  }
`;

const Back = styled(Link)`
  display: inline-flex;
  align-items: center;
  gap: 0.35rem;
  min-height: ${size.target};
  margin-block: -0.75rem -0.25rem;
  color: ${color.inkSoft};
  font-size: 0.9375rem;
  font-weight: 600;
  text-decoration: none;

  &:hover {
    text-decoration: underline;
  }
`;

interface Props {
  title: string;
  subtitle?: string;
  back?: { to: string; label: string };
  actions?: ReactNode;
  /** In rem. */
  width?: number;
  children: ReactNode;
}

/** The frame of every signed-in screen. */
export function Page({ title, subtitle, back, actions, width, children }: Props) {
  return (
    <Frame $width={width}>
      <Stack $gap={1.5}>
        <Row $justify="space-between" $align="flex-end">
          <Stack $gap={0.25} $align="flex-start">
            {back && (
              <Back to={back.to}>
                <ArrowLeft size={16} />
                {back.label}
              </Back>
            )}
            <h1>{title}</h1>
            {subtitle && <Muted>{subtitle}</Muted>}
          </Stack>
          {actions && <Row $gap={0.5}>{actions}</Row>}
        </Row>
        {children}
      </Stack>
    </Frame>
  );
}
