import { Lead, Picture, Section } from '@pulso/shared/ui';
import { Frame } from '../../sections/frame';
import { Intro } from '../../sections/intro';
import { Split } from '../../sections/split';
import { useText } from '../../text';

export function Story() {
  const t = useText();
  return (
    <Section>
      <Split $ratio={[5, 6]}>
        <Frame $wideAspect="4 / 5">
          <Picture slot="about-story" sizes="(min-width: 1024px) 64rem, 120vw" />
        </Frame>
        <Intro eyebrow={t('about.story.eyebrow')} heading={t('about.story.heading')} lead={t('about.story.idea')}>
          <Lead>{t('about.story.today')}</Lead>
        </Intro>
      </Split>
    </Section>
  );
}
