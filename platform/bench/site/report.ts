export interface Row<Figures> {
  name: string;
  /** Undefined where the row does not apply. NaN where what was waited for never came, which misses any target. */
  of(figures: Figures): number | undefined;
  digits?: number;
  most?: number;
  least?: number;
}

export interface Report {
  /** Markdown. */
  table: string;
  /** A line for each target that was missed. */
  misses: string[];
}

const markdown = ([head = [], ...rows]: string[][]): string =>
  [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

function judge<Figures>(subjects: Map<string, Figures>, rows: Row<Figures>[]) {
  const misses: string[] = [];
  const lines = rows.map(({ name, of, digits = 0, most, least }) => {
    const target = most !== undefined ? `≤ ${most}` : least !== undefined ? `≥ ${least}` : '';
    const cells = [...subjects].map(([subject, figures]) => {
      const value = of(figures);
      if (value === undefined) return '';
      const shown = (places: number) => (Number.isFinite(value) ? value.toFixed(places) : 'never');
      if (target && !(value <= (most ?? Infinity) && value >= (least ?? -Infinity)))
        misses.push(`Missed on ${subject}: ${name} is ${shown(digits + 1)}, not ${target}`);
      return shown(digits);
    });
    return [name, ...cells, target];
  });
  return { misses, grid: [['', ...subjects.keys(), 'Target'], ...lines] };
}

/** A column for each subject. */
export function report<Figures>(subjects: Map<string, Figures>, rows: Row<Figures>[]): Report {
  const { grid, misses } = judge(subjects, rows);
  return { table: markdown(grid), misses };
}

/** A line for each subject, where they are too many to stand side by side. */
export function longReport<Figures>(subjects: Map<string, Figures>, rows: Row<Figures>[]): Report {
  const { grid, misses } = judge(subjects, rows);
  return { table: markdown((grid[0] ?? []).map((_, column) => grid.map((line) => line[column] ?? ''))), misses };
}
