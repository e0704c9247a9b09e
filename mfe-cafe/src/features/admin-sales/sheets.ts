import type { Format, Language } from '@pulso/shared';
import { wallClock } from '@pulso/shared/format/calendar';
import type { Drawer } from '../../drawer/api';
import type { useText } from '../../text';
import type { Amounts, LedgerEntry, Report, Takings } from './api';
import type { Sheet, SheetCell } from './sheet';

export interface Wording {
  t: ReturnType<typeof useText>;
  format: Format;
  language: Language;
  timeZone: string;
}

export type Grouping = 'day' | 'drink' | 'tender' | 'cashier';

const amounts = ['subtotal', 'discount', 'reward', 'refund', 'net', 'tax', 'tip', 'total'] as const;
const amountHeads = (t: Wording['t']): string[] => amounts.map((amount) => t(`sales.columns.${amount}`));
const amountCells = (row: Amounts): SheetCell[] => amounts.map((amount) => ({ cents: row[`${amount}Cents`] }));

// These come last, so that a bookkeeper's formulas find every other column where it has always been.
const taxHeads = (t: Wording['t']): string[] => [t('sales.columns.taxable'), t('sales.columns.untaxed')];
const taxCells = (row: Amounts): SheetCell[] => [{ cents: row.taxableCents }, { cents: row.untaxedCents }];

export function reportSheet(report: Report, grouping: Grouping, { t, format, language }: Wording): Sheet {
  function takings<Group extends Takings>(groups: Group[], nameOf: (group: Group) => SheetCell): Sheet {
    return {
      head: [t(`sales.columns.${grouping}`), t('sales.columns.sales'), ...amountHeads(t), ...taxHeads(t)],
      rows: groups.map((group) => [nameOf(group), group.sales, ...amountCells(group), ...taxCells(group)]),
      foot: [t('bill.total'), report.totals.sales, ...amountCells(report.totals), ...taxCells(report.totals)],
    };
  }
  const dayStyle = { weekday: 'short', month: 'short', day: 'numeric', year: 'numeric' } as const;
  if (grouping === 'day') return takings(report.days, ({ day }) => ({ shown: format.day(day, dayStyle), saved: day }));
  if (grouping === 'tender') return takings(report.tenders, ({ tender }) => t(`tenders.${tender}`));
  if (grouping === 'cashier') return takings(report.cashiers, ({ name }) => name ?? t('formerStaff'));
  const count = (column: 'sold' | 'refunded'): number => report.drinks.reduce((sum, drink) => sum + drink[column], 0);
  return {
    head: [
      ...(['drink', 'sold', 'refunded', 'net'] as const).map((column) => t(`sales.columns.${column}`)),
      ...taxHeads(t),
    ],
    rows: report.drinks.map(({ name, sold, refunded, netCents, untaxedCents }) => [
      name[language],
      sold,
      refunded,
      { cents: netCents },
      { cents: netCents - untaxedCents },
      { cents: untaxedCents },
    ]),
    foot: [
      t('bill.total'),
      count('sold'),
      count('refunded'),
      { cents: report.totals.netCents },
      ...taxCells(report.totals),
    ],
  };
}

export function choiceSheet({ choices }: Report, { t, language }: Wording): Sheet {
  return {
    head: (['choice', 'sold', 'refunded', 'added'] as const).map((column) => t(`sales.columns.${column}`)),
    rows: choices.map(({ name, sold, refunded, addedCents }) => [
      name[language],
      sold,
      refunded,
      { cents: addedCents },
    ]),
  };
}

export function ledgerSheet(entries: LedgerEntry[], { t, timeZone }: Wording): Sheet {
  // One formatter for all rows: making one each takes seconds over a year of sales.
  const clock = new Intl.DateTimeFormat('en-US', { timeZone, hourCycle: 'h23', timeStyle: 'short' });
  const heads = ['day', 'time', 'kind', 'receipt', 'tender', 'cashier'] as const;
  return {
    head: [
      ...heads.map((column) => t(`sales.columns.${column}`)),
      ...amountHeads(t),
      t('reason'),
      t('sales.columns.refunder'),
      ...taxHeads(t),
    ],
    rows: entries.map((entry) => [
      entry.day,
      clock.format(new Date(entry.madeAt)),
      t(entry.isSale ? 'sales.kinds.sale' : 'sales.kinds.refund'),
      entry.number,
      t(`tenders.${entry.tender}`),
      entry.cashier ?? t('formerStaff'),
      ...amountCells(entry),
      entry.reason,
      entry.isSale ? '' : (entry.madeBy ?? t('formerStaff')),
      ...taxCells(entry),
    ]),
  };
}

export function drawerSheet(drawers: Drawer[], { t, format, timeZone }: Wording): Sheet {
  const moment = (instant: string): SheetCell => ({
    shown: format.date(instant, { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' }),
    saved: Object.values(wallClock(instant, timeZone)).join(' '),
  });
  const heads = [
    'opened',
    'closed',
    'closer',
    'float',
    'cashSales',
    'refund',
    'moved',
    'expected',
    'counted',
    'difference',
    'notes',
  ] as const;
  const figures = ['float', 'sales', 'refund', 'moved', 'expected', 'counted', 'difference'] as const;
  return {
    head: heads.map((column) => t(`sales.columns.${column}`)),
    rows: drawers.map((drawer) => [
      moment(drawer.openedAt),
      drawer.closedAt ? moment(drawer.closedAt) : t('drawer.stillOpen'),
      drawer.closedAt ? (drawer.closedBy ?? t('formerStaff')) : '',
      ...figures.map((figure) => ({ cents: drawer[`${figure}Cents`] })),
      [drawer.note, ...drawer.movements.map(({ reason, cents }) => `${reason} (${format.money(cents)})`)]
        .filter(Boolean)
        .join('; '),
    ]),
  };
}
