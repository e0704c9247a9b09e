import { programOf, useContent, type Coach, type Program } from '@pulso/shared';
import { color, hues } from '@pulso/shared/ui';

export function useProgramsOf(coach: Coach): Program[] {
  const content = useContent();
  return coach.programs.flatMap((key) => programOf(content, key) ?? []);
}

/** The tint of the first program that a coach teaches. */
export function useGroundOf(coach: Coach): string {
  const [first] = useProgramsOf(coach);
  return first ? hues[first.hue].tint : color.shade;
}
