/** The two colours that an owner chooses, as `#rrggbb`. */
export interface BrandColors {
  main: string;
  action: string;
}

/** Every colour of a site, as `#rrggbb`. The theme says what each is for. */
export type Palette = Record<
  | 'ground'
  | 'paper'
  | 'shade'
  | 'line'
  | 'edge'
  | 'ink'
  | 'inkDeep'
  | 'inkRaised'
  | 'inkSoft'
  | 'mist'
  | 'action'
  | 'actionHover'
  | 'actionMark'
  | 'actionDeep'
  | 'highlight',
  string
>;

export type TypePairing = 'lively' | 'warm' | 'friendly' | 'strong';

export interface BrandContent {}
