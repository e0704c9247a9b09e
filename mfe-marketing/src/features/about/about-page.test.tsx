import { renderWithServices, sampleContent } from '@pulso/shared/testing';
import { screen } from '@testing-library/react';
import { text } from '../../text';
import AboutPage from './about-page';

const open = (content) => renderWithServices(<AboutPage />, { text: [text], content });

it("shows the owner's impact figures", async () => {
  await open();
  expect(screen.getByText('healthy meals served').nextSibling.textContent).toBe('15,000+');
});

it('introduces four of a larger team and links to the rest', async () => {
  await open({ coaches: Array.from({ length: 9 }, (_, n) => ({ ...sampleContent.coaches[0], id: `${n}` })) });
  expect(screen.getAllByText('Marisol Vega')).toHaveLength(4);
  expect(screen.getByText('Meet all the coaches').getAttribute('href')).toBe('/coaches');
});

it('drops the sections that have nothing to show', async () => {
  await open({ coaches: [], impactFigures: [] });
  expect(screen.queryAllByText(/Our team|What we have done together/)).toEqual([]);
});
