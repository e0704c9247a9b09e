import { useServices, type FragmentProps } from '@pulso/shared';
import { Spinner } from '@pulso/shared/ui';
import { Area } from './area';
import { useComposition, useResolution } from './composition';

export function FragmentArea({ name, fallback }: FragmentProps) {
  const { language, content } = useServices();
  const target = useComposition().composer.fragmentTarget(name, language, content);
  const { Component } = useResolution(target);
  return (
    <Area target={target} waiting={fallback ?? <Spinner />}>
      {Component ? <Component /> : fallback}
    </Area>
  );
}
