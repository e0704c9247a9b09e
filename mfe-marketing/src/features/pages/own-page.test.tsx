import { renderWithServices, sampleContent } from '@pulso/shared/testing';
import { screen } from '@testing-library/react';
import { spansOf } from './gallery-section';
import PageOfSections from './own-page';
import { ownPageRoute } from './route';

const item = (values) => ({
  ...{ id: values.title, title: '', body: '', day: '', lastDay: '', starts: '', ends: '', place: '' },
  ...values,
});
const section = (type, values) => ({
  id: type,
  type,
  heading: '',
  body: '',
  button: '',
  link: '',
  items: [],
  ...values,
});
const pageOf = (sections) => ({
  ...{ id: 'p', path: '/events', otherPaths: ['/eventos', '/parties'], placement: 'none', name: 'Events' },
  ...{ heading: '', lead: '', searchTitle: 'Events', searchDescription: '', slotPrefix: 'own:p:', sections },
});
const show = (sections, { language, ...content } = {}) =>
  renderWithServices(<PageOfSections />, {
    at: '/events',
    pattern: '/:address',
    language,
    content: { pages: [pageOf(sections)], ...content },
  });
const described = () =>
  [...document.querySelectorAll('script[type="application/ld+json"]')].map(({ innerHTML }) => JSON.parse(innerHTML));
const headings = (level) => screen.queryAllByRole('heading', { level }).map(({ textContent }) => textContent);

afterEach(() => jest.restoreAllMocks());

it("lists events by date until their last day has ended in the business's time zone", async () => {
  // Still 10 March in Chicago.
  jest.spyOn(Date, 'now').mockReturnValue(Date.parse('2027-03-11T05:30Z'));
  const items = [
    item({ title: 'Next month', day: '2027-04-02', starts: '21:00', ends: '01:00' }),
    item({ title: 'Yesterday', day: '2027-03-09' }),
    item({ title: 'Tonight', day: '2027-03-10', starts: '19:00' }),
    item({ title: 'All week', day: '2027-03-08', lastDay: '2027-03-14' }),
    item({ title: 'No date yet' }),
  ];
  await show([section('events', { heading: 'Coming up', items })]);
  expect(headings(3)).toEqual(['All week', 'Tonight', 'Next month']);
  expect(described()).toMatchObject([
    { '@type': 'Event', name: 'All week', startDate: '2027-03-08', endDate: '2027-03-14' },
    { startDate: '2027-03-10T19:00', location: { name: sampleContent.business.name } },
    { startDate: '2027-04-02T21:00', endDate: '2027-04-03T01:00' },
  ]);
});

it('says so when every event is past', async () => {
  await show([section('events', { items: [item({ title: 'Old', day: '2001-01-01' })] })], { language: 'es' });
  expect(screen.getByText(/no hay nada en el calendario/)).toBeVisible();
  expect(described()).toEqual([]);
});

it('gives answered questions to visitors and search engines, with markup left as text', async () => {
  const answer = '</script><b>Yes</b>\n\nWrite to hi@example.com.';
  await show([section('questions', { items: [item({ title: 'Parking?', body: answer }), item({ title: 'Blank?' })] })]);
  expect(screen.getByText('Parking?').closest('details')).toHaveTextContent('</script><b>Yes</b>');
  expect(screen.getByText('hi@example.com')).toHaveAttribute('href', 'mailto:hi@example.com');
  expect(document.querySelector('script').innerHTML).not.toContain('<');
  expect(described()).toMatchObject([
    { '@type': 'FAQPage', mainEntity: [{ name: 'Parking?', acceptedAnswer: { text: answer } }] },
  ]);
});

it('leaves out empty sections and pictures that were never chosen, but keeps their words', async () => {
  await show(
    [
      section('text'),
      section('picture', { heading: 'Our room' }),
      section('gallery', { id: 'bare', heading: 'Nothing', items: [item({ title: 'a' })] }),
      section('gallery', { heading: 'Last party', items: [item({ title: 'b' }), item({ title: 'c' })] }),
    ],
    { pictures: { 'own:p:c': { src: '/c.jpg', alt: 'Dancers', isArt: false } } },
  );
  expect(headings(2)).toEqual(['Our room', 'Last party']);
  expect(screen.getAllByRole('img').map(({ alt }) => alt)).toEqual(['Dancers']);
});

it('drops a button whose page or program has gone', async () => {
  const links = ['page:p', 'page:gone', 'program:gone', '/menu', 'tel:+15125550142', 'https://example.com/'];
  await show(
    links.map((link) => section('call', { id: link, heading: 'Come', button: 'Go', link })),
    { language: 'es' },
  );
  expect(screen.getAllByRole('link').map((link) => link.getAttribute('href'))).toEqual([
    '/es/events',
    '/es/menu',
    'tel:+15125550142',
    'https://example.com/',
  ]);
});

it('fills every row of a gallery of any size', () => {
  for (let count = 1; count <= 24; count++) {
    const spans = spansOf(count);
    expect(spans).toHaveLength(count);
    expect(spans.reduce((used, span) => (used + span === 12 ? 0 : used + span), 0)).toBe(0);
  }
});

it("leads a page's other addresses to it", () => {
  expect(ownPageRoute.moves({ pages: [pageOf([])] })).toEqual({ '/eventos': '/events', '/parties': '/events' });
});
