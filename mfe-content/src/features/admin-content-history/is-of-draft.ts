import type { Change, Save } from './api';

const isInDraft = ({ table, before, after }: Change): boolean =>
  table === 'pages' || String((after ?? before)?.slot).startsWith('draft:');

/** Whether a save changed only a page's draft. The order of pages is no part of one. */
export const isOfDraft = ({ isMove, tables, changes }: Save): boolean =>
  !isMove && !tables.includes('live_pages') && changes.every(isInDraft);
