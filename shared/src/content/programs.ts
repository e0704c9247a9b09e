export const programs = ['dance-fitness', 'strength-training', 'hiit', 'step-class', 'hotworx'] as const;
export type Program = (typeof programs)[number];

export interface ProgramsContent {}
