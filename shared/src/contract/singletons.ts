/** The shell loads these once and lends them to every remote. */
export const singletons = [
  'react',
  'react/jsx-runtime',
  'react-dom',
  'react-router-dom',
  'styled-components',
  '@tanstack/react-query',
  'i18next',
  'react-i18next',
] as const;

export type Singleton = (typeof singletons)[number];

/** Of these, only the named exports are lent, which keeps the rest out of every visitor's download. */
export const lentExports = {
  'react-router-dom': [
    'Link',
    'NavLink',
    'Navigate',
    'Route',
    'Router',
    'Routes',
    'matchPath',
    'useHref',
    'useLocation',
    'useNavigate',
    'useParams',
    'useSearchParams',
  ],
  '@tanstack/react-query': [
    'QueryClient',
    'QueryClientProvider',
    'keepPreviousData',
    'queryOptions',
    'useMutation',
    'useQuery',
    'useQueryClient',
  ],
  i18next: ['createInstance'],
  'react-i18next': ['I18nextProvider', 'useTranslation'],
} as const;

export type LentExports<Name extends Singleton> = Name extends keyof typeof lentExports
  ? Record<(typeof lentExports)[Name][number], unknown>
  : object;
