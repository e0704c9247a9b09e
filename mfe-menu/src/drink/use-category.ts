import { useContent, type Drink, type MenuCategory } from '@pulso/shared';

export const useCategory = ({ category }: Drink): MenuCategory | undefined =>
  useContent().menuCategories.find(({ slug }) => slug === category);
