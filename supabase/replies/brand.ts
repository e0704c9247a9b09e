/** This part of `published_content`. */
export const brand = {};
