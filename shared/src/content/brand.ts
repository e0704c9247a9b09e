export interface BrandContent {}
