export const sampleBrand = {};
