export const tables = { members: { row: async ({ id }) => ({ id }) } };
