import { screen } from '@testing-library/react';
import { renderWithServices } from '../testing';
import { defineText } from './define-text';

const messages = async () => ({ default: { hello: 'Hello from {{name}}', bye: 'Goodbye' } });
const text = defineText('test', { en: messages, es: messages });

function Greeting() {
  const t = text.useText();
  return <h1>{`${t('hello', { name: 'Pulso $&' })} / ${t('bye')}`}</h1>;
}

it.each([
  ['Welcome to {{name}}', 'Welcome to Pulso $& / Goodbye'],
  ['<b>$t(bye)</b> {{constructor}} {{- name}} $1', '<b>$t(bye)</b> {{constructor}} {{- name}} $1 / Goodbye'],
  ['', 'Hello from Pulso $& / Goodbye'],
])("shows the owner's %j as %j, on the page and in its title", async (own, shown) => {
  const content = { leftOut: [], wording: { 'test:hello': { text: own }, 'other:bye': { text: 'Elsewhere' } } };
  const { environment } = await renderWithServices(<Greeting />, { text: [text], content });
  expect(screen.getByRole('heading').textContent).toBe(shown);
  const head = text.head((t) => ({ title: `${t('hello', { name: 'Pulso $&' })} / ${t('bye')}` }));
  expect(head({ i18n: environment.i18n, language: 'en', content }).title).toBe(shown);
});
