import { useContent, useNow, type OwnPage, type PageSection } from '@pulso/shared';
import { wallClock } from '@pulso/shared/format/calendar';
import { Section } from '@pulso/shared/ui';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { ClosingCall } from '../../sections/closing-call';
import { EventsSection } from './events-section';
import { GallerySection } from './gallery-section';
import { Opening } from './opening';
import { pageAt } from './page-at';
import { PictureSection } from './picture-section';
import { Linked } from './prose';
import { QuestionsSection } from './questions-section';
import { SectionButton } from './section-button';
import { shownSections } from './shown-sections';
import { StructuredData } from './structured-data';
import { TextSection } from './text-section';

/** Neighbours never share a ground, and the first differs from either kind of opening. */
const grounds = ['paper', 'plain', 'shade', 'plain'] as const;

function Sections({ page }: { page: OwnPage }) {
  const { pictures, business } = useContent();
  const today = wallClock(useNow(), business.timeZone).day;
  const sections = shownSections(page, pictures, today);
  const pictured = sections.filter(({ type }) => type === 'picture');

  function inside(section: PageSection): ReactNode {
    switch (section.type) {
      case 'picture':
        return (
          <PictureSection
            section={section}
            slot={page.slotPrefix + section.id}
            isMirrored={pictured.indexOf(section) % 2 === 1}
          />
        );
      case 'gallery':
        return <GallerySection section={section} slotPrefix={page.slotPrefix} />;
      case 'questions':
        return <QuestionsSection section={section} />;
      case 'events':
        return <EventsSection section={section} today={today} />;
      default:
        return <TextSection section={section} />;
    }
  }

  return (
    <>
      {sections.map((section, index) =>
        section.type === 'call' ? (
          <ClosingCall key={section.id} heading={section.heading} lead={section.body && <Linked text={section.body} />}>
            <SectionButton section={section} />
          </ClosingCall>
        ) : (
          <Section key={section.id} $ground={grounds[index % grounds.length]}>
            {inside(section)}
          </Section>
        ),
      )}
      <StructuredData sections={sections} />
    </>
  );
}

export default function PageOfSections() {
  const page = pageAt(useContent(), useParams().address);
  return (
    page && (
      <>
        <Opening page={page} />
        <Sections page={page} />
      </>
    )
  );
}
