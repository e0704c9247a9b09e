import { textParam, useAddressState } from '@pulso/shared';
import { StaffPage, Tabs } from '@pulso/shared/ui';
import type { ComponentType } from 'react';
import { PublishBar } from './publishing/publish-bar';

interface Props {
  title: string;
  subtitle: string;
  /** A tab in several parts is also opened by each part's value. */
  tabs: { value: string; parts?: readonly string[]; label: string; Panel: ComponentType }[];
}

export function EditorPage({ title, subtitle, tabs }: Props) {
  const [address, change] = useAddressState({ tab: textParam, edit: textParam });
  const chosen = tabs.find(({ value, parts = [] }) => [value, ...parts].includes(address.tab ?? '')) ?? tabs[0];
  return (
    <StaffPage title={title} subtitle={subtitle}>
      <PublishBar />
      {chosen && (
        <Tabs label={title} options={tabs} value={chosen.value} onChange={(tab) => change({ tab, edit: undefined })}>
          <chosen.Panel />
        </Tabs>
      )}
    </StaffPage>
  );
}
