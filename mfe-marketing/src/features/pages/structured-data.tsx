import { addressLine, useContent, type Business, type PageSection, type SectionItem } from '@pulso/shared';
import { endDayOf } from './shown-sections';

const moment = (day: string, time: string): string => (time ? `${day}T${time}` : day);

function describeEvent(event: SectionItem, business: Business): object {
  return {
    '@type': 'Event',
    name: event.title,
    description: event.body || undefined,
    // With no offset, a time is that of the event's place.
    startDate: moment(event.day, event.starts),
    endDate: event.ends || event.lastDay ? moment(endDayOf(event), event.starts && event.ends) : undefined,
    location: { '@type': 'Place', name: event.place || business.name, address: event.place || addressLine(business) },
    organizer: { '@type': 'Organization', name: business.name },
  };
}

const describeQuestion = ({ title, body }: SectionItem): object => ({
  '@type': 'Question',
  name: title,
  acceptedAnswer: { '@type': 'Answer', text: body },
});

/** In the page, not the route's head, so that it says just what is shown and the home page loads none of this. */
export function StructuredData({ sections }: { sections: PageSection[] }) {
  const { business } = useContent();
  const itemsOf = (type: PageSection['type']) => sections.flatMap((each) => (each.type === type ? each.items : []));
  const questions = itemsOf('questions').map(describeQuestion);
  const things = [
    ...(questions.length > 0 ? [{ '@type': 'FAQPage', mainEntity: questions }] : []),
    ...itemsOf('events').map((event) => describeEvent(event, business)),
  ];
  return things.map((thing, index) => (
    <script
      key={index}
      type="application/ld+json"
      dangerouslySetInnerHTML={{
        __html: JSON.stringify({ '@context': 'https://schema.org', ...thing }).replaceAll('<', '\\u003c'),
      }}
    />
  ));
}
