import { useContent } from '@pulso/shared';
import { useKitText, VisuallyHidden } from '@pulso/shared/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { pageOfSlot } from './page-of-slot';

/** A new tab loads the site as it is published now; this one still holds what it was opened with. */
export function PageLink({ slot, children }: { slot: string; children: ReactNode }) {
  const kit = useKitText();
  const content = useContent();
  return (
    <Link to={pageOfSlot(slot, content)} target="_blank" rel="noopener">
      {children} <VisuallyHidden>{kit('newTab')}</VisuallyHidden>
    </Link>
  );
}
