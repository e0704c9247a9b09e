const texts = [
  'title',
  'eyebrow',
  'teaser',
  'lead',
  'audience',
  'button',
  'promise',
  'choice',
  'bring',
  'arrive',
  'after',
  'caution',
  'closing',
];

/** A program with a name and nothing else, unless `more` says otherwise. */
export const programNamed = (slug, name, more) => ({
  slug,
  name,
  hue: 'blue',
  path: `/${slug}`,
  otherPaths: [],
  ...Object.fromEntries(texts.map((text) => [text, ''])),
  figures: [],
  benefits: [],
  classTypes: [],
  ...more,
});

export const samplePrograms = {
  programs: [
    programNamed('dance-fitness', 'Dance Fitness', { hue: 'pink' }),
    programNamed('strength-training', 'Strength Training', { hue: 'blue' }),
    programNamed('hiit', 'HIIT', { hue: 'yellow' }),
    programNamed('step-class', 'Step Class', { hue: 'teal' }),
    programNamed('hotworx', 'HotWorx', { hue: 'orange' }),
  ],
};
