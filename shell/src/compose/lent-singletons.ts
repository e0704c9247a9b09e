import type { LentExports, Singleton } from '@pulso/shared/contract/singletons';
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

/** Those that every page needs. */
export const lentSingletons: { [Name in Exclude<Singleton, '@tanstack/react-query'>]: LentExports<Name> } = {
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
  i18next: { createInstance },
  'react-i18next': { I18nextProvider, useTranslation },
};
