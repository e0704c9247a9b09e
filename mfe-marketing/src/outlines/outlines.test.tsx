import { renderWithServices } from '@pulso/shared/testing';
import { screen } from '@testing-library/react';
import outlines from '.';
import AboutPage from '../features/about/about-page';
import HomePage from '../features/home/home-page';
import { text } from '../text';

describe.each([
  ['/', HomePage],
  ['/about', AboutPage],
])('%s', (path, Page) => {
  const ids = outlines[path].flatMap(({ id }) => id ?? []);
  const open = (content) => renderWithServices(<Page />, { text: [text], content });
  const headings = () => screen.queryAllByRole('heading').map(({ tagName }) => tagName);

  it('keeps only its headline when every section that the editor lists is hidden', async () => {
    await open({ layouts: { [path]: { order: ids, hidden: ids } } });
    expect(headings()).toEqual(['H1']);
    expect(screen.queryByTestId('mfe-menu/featured-drinks')).toBeNull();
  });

  it("follows the owner's order", async () => {
    await open({ layouts: { [path]: { order: ids.toReversed(), hidden: [] } } });
    expect(screen.getAllByRole('heading')[1].textContent).toMatch(/We saved you a spot|Pull up a chair/);
  });

  it('has no empty heading, link or list item when all optional words are left out', async () => {
    const optional = Object.values(outlines)
      .flat()
      .flatMap(({ messages }) => messages.filter(({ isOptional }) => isOptional));
    const { container } = await open({ leftOut: optional.map(({ name }) => name) });
    expect([...container.querySelectorAll('h1, h2, h3, a, li')].filter((each) => !each.textContent.trim())).toEqual([]);
  });
});
