import { useContent, type Content, type PageSection } from '@pulso/shared';
import { ButtonAnchor, ButtonLink, useKitText, VisuallyHidden } from '@pulso/shared/ui';
import { ArrowUpRight, Phone } from 'lucide-react';

/** Nothing, for a page or a program that is no longer on the site. */
function addressOf(link: string, { pages, programs, rules }: Content): string | undefined {
  const [kind, key] = link.split(':');
  if (kind === 'page') return pages.find(({ id }) => id === key)?.path;
  if (kind === 'program') return programs.find(({ slug }) => slug === key)?.path;
  return link === '/pricing' && !rules.sellsPasses ? undefined : link;
}

export function SectionButton({ section: { button, link } }: { section: PageSection }) {
  const kit = useKitText();
  const address = addressOf(link, useContent());
  const look = { $variant: 'ink', $large: true } as const;
  if (!button || !address) return null;
  if (address.startsWith('/'))
    return (
      <ButtonLink to={address} {...look}>
        {button}
      </ButtonLink>
    );
  if (address.startsWith('tel:'))
    return (
      <ButtonAnchor href={address} {...look}>
        <Phone /> {button}
      </ButtonAnchor>
    );
  return (
    <ButtonAnchor href={address} target="_blank" rel="noopener noreferrer" {...look}>
      {button} <VisuallyHidden>{kit('newTab')}</VisuallyHidden>
      <ArrowUpRight />
    </ButtonAnchor>
  );
}
