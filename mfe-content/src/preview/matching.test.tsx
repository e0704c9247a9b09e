import { elementsShowing, fieldShownBy } from './matching';

const texts = {
  first: 'Move hard.',
  second: 'Feel at home.',
  bio: 'One paragraph.\n\nAnother one.',
  seats: 'Seats open [number] days ahead.',
  link: 'Read more',
  otherLink: 'Read more',
  days: '21 days.',
  stress: 'Three small promises.',
  blank: '',
};
const byId = (id) => document.getElementById(id);

beforeEach(() => {
  document.body.innerHTML = `<div id="root"><header><a>Read more</a></header><main>
    <h1><span id="first">Move hard.</span> <span id="second">Feel at  home.</span></h1>
    <h2 id="days">21 days. <span>Three small promises.</span></h2>
    <p id="one">One paragraph.</p><p id="two">Another one.</p>
    <p id="seats">Seats open <b id="count">14</b> days ahead.</p>
    <a id="link">Read more</a><a id="otherLink">Read more</a>
    <p id="other">Move hard. That is what these words of another editor say.</p>
  </main></div>`;
});

it.each([
  ['second', 'second'],
  ['days', 'days'],
  ['two', 'bio'],
  ['count', 'seats'],
  ['link', 'link'],
  ['otherLink', 'otherLink'],
  ['other', undefined],
])('takes a click on #%s to the field %s', (id, name) => {
  expect(fieldShownBy(byId(id), texts)?.name).toBe(name);
});

it.each([
  ['first', ['first']],
  ['bio', ['one', 'two']],
  ['seats', ['seats']],
  ['blank', []],
])('finds the field %s in %j', (name, ids) => {
  expect(elementsShowing(document, texts[name]).map(({ id }) => id)).toEqual(ids);
});
