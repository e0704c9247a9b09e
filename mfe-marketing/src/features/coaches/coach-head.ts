import { text } from '../../text';

export const coachHead = text.head((t, { content: { coaches, business }, params }) => {
  const coach = coaches.find(({ slug }) => slug === params.slug);
  if (!coach) return { title: t('coaches.title') };
  const { name, title, slug } = coach;
  return {
    title: [name, title].filter(Boolean).join(', '),
    description: t('coach.description', { coach: name, name: business.name }),
    picture: `coach:${slug}`,
    structuredData: [
      { '@type': 'Person', name, jobTitle: title, worksFor: { '@type': 'Organization', name: business.name } },
    ],
  };
});
