import { renderWithServices, sampleContent } from '@pulso/shared/testing';
import { screen } from '@testing-library/react';
import { Brand } from './brand';

const { name } = sampleContent.business;

it.each([
  [undefined, 40, name],
  [1.5, 60, name],
  [4, 160, ''],
  [20, 240, ''],
])('shows a logo of ratio %s at %s px beside %j, and names the link once', async (ratio, width, words) => {
  await renderWithServices(<Brand />, { content: { pictures: { logo: { src: '/logo.webp', ratio } } } });
  const link = screen.getByRole('link', { name });
  expect([link.querySelector('img').width, link.textContent]).toEqual([width, words]);
});
