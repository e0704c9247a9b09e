export interface LayoutsContent {}
