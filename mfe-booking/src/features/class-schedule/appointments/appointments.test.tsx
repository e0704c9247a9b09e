import { renderWithServices } from '@pulso/shared/testing';
import { act, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { text } from '../../../text';
import { Appointments } from './appointments';

it('offers a retry, and not a part of the coaches, when the others cannot be fetched', async () => {
  let fail;
  const first = new Promise((_, reject) => (fail = reject));
  const completeContent = jest.fn().mockReturnValueOnce(first).mockResolvedValue(undefined);
  await renderWithServices(<Appointments />, { text: [text], fromShell: { completeContent } });
  await act(async () => fail(new Error('offline')));
  const retry = await screen.findByRole('button', { name: 'Try again' });
  expect(screen.queryByText('Choose your coach')).toBeNull();
  await userEvent.click(retry);
  expect(await screen.findByText('Choose your coach')).toBeVisible();
});
