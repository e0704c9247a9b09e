import { Card, color, media, Muted, Stack, Subheading } from '@pulso/shared/ui';
import { useId, type ReactNode } from 'react';
import { styled } from 'styled-components';

const Band = styled.section`
  display: grid;
  gap: 0.85rem 2.5rem;
  padding-top: 1.5rem;
  border-top: 1px solid ${color.line};

  ${media.desktop} {
    grid-template-columns: 17rem 1fr;
    align-items: start;
  }
`;

export function SettingGroup({ title, hint, children }: { title: string; hint: string; children: ReactNode }) {
  const id = useId();
  return (
    <Band aria-labelledby={id}>
      <Stack $gap={0.35}>
        <Subheading id={id}>{title}</Subheading>
        <Muted>{hint}</Muted>
      </Stack>
      <Card>{children}</Card>
    </Band>
  );
}

const Line = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.6rem 1rem;

  & + & {
    margin-top: 1rem;
    padding-top: 1rem;
    border-top: 1px solid ${color.line};
  }
  > svg {
    box-sizing: content-box;
    padding: 0.65rem;
    border-radius: 50%;
    background: ${color.shade};
  }
  > div {
    flex: 1 1 12rem;
    overflow-wrap: anywhere;
  }
`;

interface Props {
  icon: ReactNode;
  title: string;
  detail: string;
  /** Its button, and any dialog that the button opens. */
  children: ReactNode;
}

export function Setting({ icon, title, detail, children }: Props) {
  return (
    <Line>
      {icon}
      <div>
        <strong>{title}</strong>
        <Muted>{detail}</Muted>
      </div>
      {children}
    </Line>
  );
}
