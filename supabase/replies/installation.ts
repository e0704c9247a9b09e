import * as v from 'valibot';
import { flag, listOf, text, whole } from './parts';

export const installation = {
  installation_report: v.strictObject({
    migrations: v.array(text),
    admins: whole,
    overduePurges: whole,
    outbox: v.strictObject({
      /** Null until a sender has asked for work. */
      delivery: v.nullable(v.picklist(['smtp', 'folder'])),
      /** Due for ten minutes, and not taken up. */
      unattended: whole,
      /** Tried twice or more. */
      retrying: whole,
      lastError: v.nullable(text),
    }),
    staticHost: v.nullable(
      v.strictObject({
        siteUrl: text,
        publishedRevision: v.nullable(whole),
        wantedRevision: whole,
        attempts: whole,
        gaveUp: flag,
        isPaused: flag,
        buildsThisMonth: whole,
        buildsAMonth: whole,
      }),
    ),
    tables: listOf({ name: text, lacksRowSecurity: flag, isOpenToVisitors: flag }),
    visitorFunctions: v.array(text),
    buckets: listOf({ id: text, isPublic: flag, someFile: v.nullable(text) }),
    visitorStoragePolicies: whole,
  }),
};
