import { renderWithServices } from '@pulso/shared/testing';
import { text } from '../text';
import { useWording } from './use-wording';

async function worded(language, say) {
  const Words = () => say(useWording()).join(' | ');
  return (await renderWithServices(<Words />, { text: [text], language })).container.textContent;
}

it('shows sizes in MB with two decimals, and says when one is unknown', async () => {
  expect(await worded('en', ({ size }) => [1.5 * 2 ** 20, 140, null].map(size))).toBe(
    '1.50 MB | 0.01 MB | Unknown size',
  );
});

it("names slots in the reader's language", async () => {
  const slots = [
    { slot: 'about-story' },
    { slot: 'program:hiit', name: { en: 'HIIT', es: 'HIIT' } },
    { slot: 'drink:lime', name: { en: 'Lime', es: 'Limón' } },
  ];
  expect(await worded('es', ({ slot }) => slots.map(slot))).toBe('Nosotros: nuestra historia | HIIT | Limón');
});
