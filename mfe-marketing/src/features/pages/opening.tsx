import { useContent, type OwnPage } from '@pulso/shared';
import { color, Container, Display, Eyebrow, Lead, Picture, Section, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { Frame } from '../../sections/frame';
import { Split } from '../../sections/split';
import { Linked } from './prose';

const Poster = styled(Section)`
  position: relative;
  overflow: hidden;
  padding-block: clamp(4rem, 10vw, 9rem) clamp(3rem, 7vw, 6rem);

  /* Two discs in the owner's colours stand in for a picture, clear of the words. */
  &::before,
  &::after {
    content: '';
    position: absolute;
    aspect-ratio: 1;
    border-radius: 50%;
  }
  &::before {
    top: -22vw;
    right: -12vw;
    width: 52vw;
    background: ${color.inkRaised};
  }
  &::after {
    top: -7vw;
    right: -3vw;
    width: 20vw;
    background: ${color.action};
  }
  > * {
    position: relative;
    z-index: 1;
  }
  h1 {
    max-width: min(100%, max(66vw, 22rem), 58rem);
  }
`;

const Pictured = styled(Split)`
  padding-block: clamp(2.25rem, 5vw, 4rem) clamp(3rem, 6vw, 5.5rem);

  h1 {
    font-size: clamp(2.75rem, 1.5rem + 4vw, 5.25rem);
  }
`;

export function Opening({ page: { id, name, heading, lead, slotPrefix } }: { page: OwnPage }) {
  const slot = slotPrefix + id;
  const hasPicture = useContent().pictures[slot] !== undefined;
  const words = (
    <Stack $gap={1.25}>
      {heading && heading !== name && <Eyebrow>{name}</Eyebrow>}
      <Display>{heading || name}</Display>
      {lead && (
        <Lead>
          <Linked text={lead} />
        </Lead>
      )}
    </Stack>
  );
  if (!hasPicture)
    return (
      <Poster $ground="ink">
        <Container>{words}</Container>
      </Poster>
    );
  return (
    <Pictured>
      {words}
      <Frame $wideAspect="1">
        <Picture slot={slot} sizes="(min-width: 1024px) 56rem, 110vw" isHero />
      </Frame>
    </Pictured>
  );
}
