import { renderWithServices, sampleContent } from '@pulso/shared/testing';
import { screen } from '@testing-library/react';
import { text } from '../../text';
import CoachPage from './coach-page';
import CoachesPage from './coaches-page';

const [marisol] = sampleContent.coaches;
const hrefOf = (name) => screen.getByRole('link', { name }).getAttribute('href');
const headings = () => screen.getAllByRole('heading').map((heading) => heading.textContent);
const openProfile = (coach) =>
  renderWithServices(<CoachPage />, {
    text: [text],
    pattern: '/coaches/:slug',
    at: '/coaches/marisol',
    content: { coaches: [coach] },
  });

it('lists every coach with a link to their page', async () => {
  const coaches = Array.from({ length: 9 }, (_, n) => ({ ...marisol, id: `${n}`, slug: `c${n}`, name: `Coach ${n}` }));
  await renderWithServices(<CoachesPage />, { text: [text], content: { coaches } });
  expect(screen.getAllByRole('link', { name: /^Meet/ }).map((link) => link.getAttribute('href'))).toEqual(
    coaches.map(({ slug }) => `/coaches/${slug}`),
  );
});

it('says so when no coach is published', async () => {
  await renderWithServices(<CoachesPage />, { text: [text], content: { coaches: [] } });
  expect(screen.queryByText('Coach profiles are on their way')).not.toBeNull();
});

it("links a profile to that coach's own schedule and back to the list", async () => {
  await openProfile(marisol);
  expect(hrefOf('View My Schedule')).toBe('/studio#/class-schedule/r/1964?trainer=1001');
  expect(hrefOf('Back to All Coaches')).toBe('/coaches');
});

it('keeps the paragraphs of a bio, as text', async () => {
  await openProfile({ ...marisol, bio: 'First.\r\n\r\n<b>Second.</b>\n\n\n' });
  expect([screen.getByText('First.').tagName, screen.getByText('<b>Second.</b>').tagName]).toEqual(['P', 'P']);
});

it('shows no heading over what a coach left blank', async () => {
  await openProfile({ ...marisol, bio: '', badges: [], specialties: [], certifications: [], programs: [] });
  expect(headings()).toEqual(['Marisol Vega']);
});

it('shows the next four of a large team on a profile, and a link to them all', async () => {
  const others = Array.from({ length: 6 }, (_, n) => ({ ...marisol, id: `c${n}`, slug: `c${n}`, name: `Coach ${n}` }));
  await renderWithServices(<CoachPage />, {
    text: [text],
    pattern: '/coaches/:slug',
    at: '/coaches/marisol',
    content: { coaches: others.toSpliced(4, 0, marisol) },
  });
  expect(headings().filter((name) => name.startsWith('Coach '))).toEqual(['Coach 4', 'Coach 5', 'Coach 0', 'Coach 1']);
  expect(hrefOf('Meet all the coaches')).toBe('/coaches');
});
