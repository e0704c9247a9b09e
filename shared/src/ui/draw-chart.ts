import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from 'chart.js';
import { color, font } from './theme';

export interface ChartFacts {
  kind: 'bar' | 'line';
  points: { label: string; value: number | null }[];
  /** Puts a value into words for the axis and the tooltip. */
  write: (value: number) => string;
}

/** A canvas knows no CSS variables. */
const valueOf = (variable: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(variable.slice('var('.length, -1));

export function drawChart(canvas: HTMLCanvasElement, { kind, points, write }: ChartFacts): () => void {
  Chart.register(
    BarController,
    BarElement,
    CategoryScale,
    LinearScale,
    LineController,
    LineElement,
    PointElement,
    Tooltip,
  );
  Chart.defaults.font.family = valueOf(font.text);
  Chart.defaults.color = valueOf(color.inkSoft);
  const look =
    kind === 'bar' ? { borderRadius: 6, maxBarThickness: 56 } : { spanGaps: true, pointRadius: 5, borderWidth: 2 };
  const chart = new Chart(canvas, {
    type: kind,
    data: {
      labels: points.map(({ label }) => label),
      datasets: [
        {
          data: points.map(({ value }) => value),
          backgroundColor: valueOf(color.actionMark),
          borderColor: valueOf(color.ink),
          ...look,
        },
      ],
    },
    options: {
      animation: false,
      maintainAspectRatio: false,
      plugins: { tooltip: { displayColors: false, callbacks: { label: ({ raw }) => write(Number(raw)) } } },
      scales: {
        x: { grid: { display: false }, ticks: { maxRotation: 0 } },
        y: {
          grid: { color: valueOf(color.line) },
          border: { display: false },
          ticks: { maxTicksLimit: 5, callback: (value) => write(Number(value)) },
        },
      },
    },
  });
  return () => chart.destroy();
}
