import { ButtonAnchor, useKitText, VisuallyHidden } from '@pulso/shared/ui';
import { ArrowUpRight } from 'lucide-react';
import { useText } from '../../text';

export function VisitButton({ href, isLarge }: { href: string; isLarge?: boolean }) {
  const t = useText();
  const kit = useKitText();
  return (
    <ButtonAnchor href={href} target="_blank" rel="noopener noreferrer" $large={isLarge}>
      {t('visit')} <VisuallyHidden>{kit('newTab')}</VisuallyHidden>
      <ArrowUpRight aria-hidden />
    </ButtonAnchor>
  );
}
