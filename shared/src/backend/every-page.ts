/** Hosted Supabase caps a reply at this many rows. */
const PAGE_ROWS = 1000;

/** Reads a whole ordered list, for exports. `page` gets the bounds that `.range()` takes. */
export async function everyPage<Row>(page: (from: number, to: number) => Promise<Row[]>): Promise<Row[]> {
  const rows: Row[] = [];
  for (;;) {
    const next = await page(rows.length, rows.length + PAGE_ROWS - 1);
    rows.push(...next);
    if (next.length < PAGE_ROWS) return rows;
  }
}
