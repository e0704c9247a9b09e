export const samplePrograms = {};
