import type { Content, Program } from '@pulso/shared';

export const programAt = ({ programs }: Content, address?: string): Program | undefined =>
  programs.find(({ path }) => path === `/${address}`);
