export { AppProviders } from './app-providers';
export { createEnvironment, type Environment } from './environment';
export { fetchJson } from './fetch-json';
export { Guard } from './guard';
export { addTranslations } from './i18n';
export { keptFor } from './kept';
export { createStore, type Store } from './store';
export { loadTranslations } from '../text/define-text';
export { kitText } from '../text/kit-text';
