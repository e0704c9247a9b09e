import { phoneLabel, useContent, useHydrated } from '@pulso/shared';
import { Muted } from '@pulso/shared/ui';
import type { ComponentProps, ElementType, ReactNode } from 'react';
import { useText } from '../../../text';
import { earlyScript } from './early-script';

export function EarlyScript() {
  const { timeZone } = useContent().business;
  return (
    <>
      {/* React puts it in the head. Painting the header alone would only delay the classes. */}
      <link rel="expect" href="#boot" blocking="render" />
      {/* The browser's build words the same function differently. */}
      <script data-zone={timeZone} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: earlyScript }} />
    </>
  );
}

type MaybeProps<Tag extends ElementType> = { as: Tag; when: boolean } & Omit<ComponentProps<Tag>, 'as'>;

/** Rendered only `when` it applies, but always published, hidden if need be, for the early script to bring out. */
export function Maybe<Tag extends ElementType>({ as, when, ...props }: MaybeProps<Tag>) {
  const Element: ElementType = as;
  const isHydrated = useHydrated();
  return (when || !isHydrated) && <Element {...props} data-out={when ? undefined : ''} suppressHydrationWarning />;
}

/** Puts away what cannot work without scripts, and says how to book. */
export function WithoutScripts({ children }: { children: ReactNode }) {
  const t = useText();
  const { phone } = useContent().business;
  return (
    <noscript>
      <style>{'[data-needs-script]{display:none!important}'}</style>
      <Muted>
        {children} {t('week.needsScript')} <a href={`tel:${phone}`}>{phoneLabel(phone)}</a>
      </Muted>
    </noscript>
  );
}
