/** The owner's palette, whose values are in each page's head. */
export const color = {
  ground: 'var(--ground)',
  paper: 'var(--paper)',
  shade: 'var(--shade)',
  line: 'var(--line)',
  /** Borders of controls: 3:1 on the light grounds. */
  edge: 'var(--edge)',
  ink: 'var(--ink)',
  inkDeep: 'var(--inkDeep)',
  inkRaised: 'var(--inkRaised)',
  inkSoft: 'var(--inkSoft)',
  /** Quiet text on ink. */
  mist: 'var(--mist)',
  /** A ground for ink text. It may be pale, so it is never text or a thin line on a light ground. */
  action: 'var(--action)',
  actionHover: 'var(--actionHover)',
  /** The action colour as an underline, a ring or a bar. */
  actionMark: 'var(--actionMark)',
  /** The action colour as text. */
  actionDeep: 'var(--actionDeep)',
  /** Text on ink, or a ground for ink text. */
  highlight: 'var(--highlight)',
} as const;

export const tones = {
  neutral: { ground: color.shade, text: color.ink },
  success: { ground: '#dff2d8', text: '#1b5522' },
  warning: { ground: '#fff0c2', text: '#674500' },
  danger: { ground: '#fde2dc', text: '#9a2310' },
  info: { ground: '#e2eafc', text: '#1d3f8f' },
  accent: { ground: color.highlight, text: color.ink },
} as const;

export type Tone = keyof typeof tones;

export const font = { display: 'var(--display)', text: 'var(--text)' } as const;

export const radius = { small: '10px', medium: '18px', large: '32px', pill: '999px' } as const;

export const shadow = { raised: '0 18px 50px -18px color-mix(in srgb, var(--ink) 40%, transparent)' } as const;

const header = '68px';
const coveredTop = `var(--covered-top, ${header})`;
const coveredBottom = 'var(--covered-bottom, 0px)';

export const size = {
  header,
  /** How much of the screen's top and foot the header or the staff frame covers. Whatever sticks keeps clear of it. */
  coveredTop,
  coveredBottom,
  /** The height that they leave. */
  view: `calc(100dvh - ${coveredTop} - ${coveredBottom})`,
  target: '44px',
  gutter: 'clamp(1.25rem, 4vw, 3rem)',
} as const;

export const media = {
  tablet: '@media (min-width: 720px)',
  desktop: '@media (min-width: 1024px)',
  hover: '@media (hover: hover)',
} as const;
