import type { Content, OwnPage } from '@pulso/shared';

export const pageAt = ({ pages }: Content, address?: string): OwnPage | undefined =>
  pages.find(({ path }) => path === `/${address}`);
