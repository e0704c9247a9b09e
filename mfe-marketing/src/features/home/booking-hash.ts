/** The booking provider's links and e-mails point at the home page, with the real destination in the hash. */
export const isBookingHash = (hash: string): boolean => /\/(class-detail|classes|book|appointment)/.test(hash);
