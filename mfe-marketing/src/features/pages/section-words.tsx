import type { PageSection } from '@pulso/shared';
import { Heading, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { Actions } from '../../sections/actions';
import { Prose } from './prose';
import { SectionButton } from './section-button';

/** Takes no room while it has nothing to hold. */
export const Words = styled(Stack).attrs({ $gap: 1.5 })`
  &:empty,
  > :empty {
    display: none;
  }
`;

/** A section's heading, text and button, each if it has one. */
export function SectionWords({ section, className }: { section: PageSection; className?: string }) {
  return (
    <Words className={className}>
      {section.heading && <Heading>{section.heading}</Heading>}
      <Prose text={section.body} />
      {section.button && (
        <Actions>
          <SectionButton section={section} />
        </Actions>
      )}
    </Words>
  );
}
