import { handOffs } from '@pulso/shared';
import { renderWithServices, sampleContent } from '@pulso/shared/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useChoices } from './use-choices';

const coach = { ...sampleContent.coaches[0], slug: 'ana', name: 'Ana', trainerId: 12 };
const { hash } = new URL(handOffs(sampleContent.booking).coachSchedule(coach), 'https://example.com');

function Filter() {
  const { coach, choose } = useChoices();
  return <button onClick={() => choose({ coach: '' })}>{coach?.name ?? 'Every coach'}</button>;
}

it("starts from the coach that a coach's own link names, and can still show them all", async () => {
  await renderWithServices(<Filter />, { content: { coaches: [coach] }, at: `/class-schedule${hash}` });
  await userEvent.click(screen.getByRole('button', { name: 'Ana' }));
  expect(screen.getByRole('button')).toHaveTextContent('Every coach');
  expect(location.search + location.hash).toBe(`?coach=${hash}`);
});

it('gives up a class that has yet to open when something else is chosen', async () => {
  await renderWithServices(<Filter />, { content: { coaches: [coach] }, at: '/class-schedule?coach=ana&class=salsa' });
  await userEvent.click(screen.getByRole('button', { name: 'Ana' }));
  expect(location.search).toBe('');
});
