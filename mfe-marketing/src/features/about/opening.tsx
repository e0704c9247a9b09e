import { useContent } from '@pulso/shared';
import { Container, Picture } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { Frame } from '../../sections/frame';
import { PageOpening } from '../../sections/page-opening';
import { useText } from '../../text';

/** A section on the page's own ground brings its own room. */
const Figure = styled(Container)`
  &:not(:has(+ [data-ground='plain'])) {
    padding-bottom: clamp(3.5rem, 8vw, 7.5rem);
  }
`;

export function Opening() {
  const t = useText();
  const { name } = useContent().business;
  return (
    <>
      <PageOpening eyebrow={t('about.title')} heading={t('about.heading')} lead={t('about.description', { name })} />
      <Figure>
        <Frame $wideAspect="16 / 9">
          <Picture slot="about-hero" isHero />
        </Frame>
      </Figure>
    </>
  );
}
