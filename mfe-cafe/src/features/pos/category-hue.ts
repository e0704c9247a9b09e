import { color } from '@pulso/shared/ui';

const hues = [color.action, color.highlight, '#4f86e8', '#e8a400', '#d957a8', '#1fae96', '#8a63d2'];

/** Tells neighbouring categories apart, by their place on the menu. Only ever a tint under ink, or a dot. */
export const categoryHue = (place: number): string => hues[place % hues.length] ?? color.action;
