import { useContent } from '@pulso/shared';
import { Lead, Picture, Section } from '@pulso/shared/ui';
import { ArrowLink } from '../../sections/arrow-link';
import { Frame } from '../../sections/frame';
import { Intro } from '../../sections/intro';
import { Split } from '../../sections/split';
import { useText } from '../../text';

export function AboutTeaser() {
  const t = useText();
  const { name } = useContent().business;
  return (
    <Section>
      <Split>
        <Frame $wideAspect="1">
          <Picture slot="home-about" sizes="(min-width: 1024px) 60rem, 120vw" />
        </Frame>
        <Intro
          eyebrow={t('home.about.eyebrow')}
          heading={t('home.about.heading')}
          lead={t('home.about.lead', { name })}
        >
          <Lead>{t('home.about.more')}</Lead>
          <ArrowLink to="/about">{t('home.about.link')}</ArrowLink>
        </Intro>
      </Split>
    </Section>
  );
}
