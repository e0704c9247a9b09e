/** Wherever `media.desktop` is not: one day shows at a time. */
export const onPhone = '@media not all and (min-width: 1024px)';
