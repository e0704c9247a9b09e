import type { lentExports, Singleton } from '@pulso/shared/contract/singletons';
import {
  keepPreviousData,
  QueryClient,
  QueryClientProvider,
  queryOptions,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { createInstance } from 'i18next';
import * as react from 'react';
import * as reactDom from 'react-dom';
import { I18nextProvider, useTranslation } from 'react-i18next';
import {
  Link,
  matchPath,
  Navigate,
  NavLink,
  Route,
  Router,
  Routes,
  useHref,
  useLocation,
  useNavigate,
  useParams,
  useSearchParams,
} from 'react-router-dom';
import * as jsxRuntime from 'react/jsx-runtime';
import * as styledComponents from 'styled-components';

type Lent = {
  [Name in Singleton]: Name extends keyof typeof lentExports
    ? Record<(typeof lentExports)[Name][number], unknown>
    : object;
};

export const lentSingletons: Lent = {
  react,
  'react/jsx-runtime': jsxRuntime,
  'react-dom': reactDom,
  'styled-components': styledComponents,
  'react-router-dom': {
    Link,
    NavLink,
    Navigate,
    Route,
    Router,
    Routes,
    matchPath,
    useHref,
    useLocation,
    useNavigate,
    useParams,
    useSearchParams,
  },
  '@tanstack/react-query': {
    QueryClient,
    QueryClientProvider,
    keepPreviousData,
    queryOptions,
    useMutation,
    useQuery,
    useQueryClient,
  },
  i18next: { createInstance },
  'react-i18next': { I18nextProvider, useTranslation },
};
