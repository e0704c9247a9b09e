import { useServices, type FragmentProps } from '@pulso/shared';
import { Spinner } from '@pulso/shared/ui';
import { useEffect } from 'react';
import { Area } from './area';
import { useComposition, useResolution } from './composition';

export function FragmentArea({ name, fallback }: FragmentProps) {
  const { language, content, completeContent } = useServices();
  const target = useComposition().composer.fragmentTarget(name, language, content);
  const { remote, Component } = useResolution(target);
  const usesAll = Boolean(Component) && !remote?.fragmentUses?.[target.part];
  useEffect(() => void (usesAll && completeContent?.().catch(console.error)), [usesAll, completeContent]);
  return (
    <Area target={target} waiting={fallback ?? <Spinner />}>
      {Component ? <Component /> : fallback}
    </Area>
  );
}
