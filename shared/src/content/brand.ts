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

export interface SocialLink {
  name: 'Instagram' | 'Facebook' | 'TikTok' | 'WhatsApp';
  url: string;
}

/** The addresses of what is drawn from the logo and the name. */
export interface BrandFiles {
  favicon: string;
  touchIcon: string;
  /** The icons that the manifest names. */
  installIcons: string[];
  manifest: string;
  /** For sites that show a shared link. */
  card: string;
  mailHeader: string;
}

export interface Brand {
  palette: Palette;
  /** The style sheet that gives the theme's variables their values. */
  css: string;
  /** Only those that the owner has given. */
  links: SocialLink[];
  files: BrandFiles;
}

export interface BrandContent {
  brand: Brand;
}
