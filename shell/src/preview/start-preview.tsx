import { addressIn, type Session, type SessionStore } from '@pulso/shared';
import type { ShowPreview } from '@pulso/shared/contract/preview';
import { createStore, type Environment, type Store } from '@pulso/shared/providers';
import { createRoot } from 'react-dom/client';
import { App } from '../app';
import type { Boot } from '../boot';
import type { Composer } from '../compose/composer';
import { hrefOf, type Place } from '../navigation/navigation';
import { loadShellText } from '../navigation/preparation';
import { PREVIEW_READY } from './open-preview';

const stay = (): void => {};
const navigator = { createHref: hrefOf, go: stay, push: stay, replace: stay };

const visitor: Session = { status: 'visitor' };
const asVisitor: SessionStore = {
  subscribe: () => stay,
  current: () => visitor,
  refresh: async () => visitor,
  signOut: async () => {},
};

function holdStill(): void {
  function stop(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener('submit', stop, true);
  for (const type of ['click', 'auxclick'])
    addEventListener(type, (event) => (event.target as Element).closest('a') && stop(event), true);
}

/** Runs inside an editor's frame. It shows what it is given, as a visitor would see it, and goes nowhere. */
export function startPreview({ siteUrl, renderedAt }: Boot, environment: Environment, composer: Composer): void {
  let place: Store<Place> | undefined;
  let latest = 0;

  function mount(first: Place): Store<Place> {
    const store = createStore(first);
    createRoot(document.getElementById('root') as HTMLElement).render(
      <App
        environment={{ ...environment, session: asVisitor }}
        composition={{ composer, siteUrl, publishedHtml: new Map() }}
        navigation={{ place: store, navigator, changeLanguage: stay }}
        published={first}
        renderedAt={renderedAt}
      />,
    );
    return store;
  }

  const show: ShowPreview = async ({ path, language, content }) => {
    const turn = ++latest;
    const target = composer.pageTarget(path, language, content);
    await Promise.all([
      loadShellText(environment, language),
      composer.translateAll(language),
      target && composer.prepare(target).then(() => composer.prepareFragments(target)),
    ]);
    if (turn !== latest) return;
    const location = { pathname: addressIn(language, path), search: '', hash: '', state: null, key: 'default' };
    // As a return, the page keeps its scroll while its address is being typed.
    const next = { location, language, content, isReturn: true };
    place ??= mount(next);
    place.set(next);
  };

  holdStill();
  // A page that took the focus, as one does on arriving, would take it from the field that is being typed in.
  HTMLElement.prototype.focus = stay;
  frameElement?.dispatchEvent(new CustomEvent(PREVIEW_READY, { detail: show }));
}
