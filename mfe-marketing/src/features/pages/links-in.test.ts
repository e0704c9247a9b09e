import { linksIn } from './links-in';

it.each([
  ['See https://example.com/a?b=1&c=2.', ['https://example.com/a?b=1&c=2']],
  ['(www.example.org) or instagram.com/raices!', ['https://www.example.org', 'https://instagram.com/raices']],
  ['Read https://example.com/Salsa_(baile), then dance', ['https://example.com/Salsa_(baile)']],
  ['¿Dudas? Escribe a hola@raíces.com.mx.', ['mailto:hola@raíces.com.mx']],
  ['wa.me/15125550142 y example.com.mx', ['https://wa.me/15125550142', 'https://example.com.mx']],
  ['https://example.com/@raices.fit', ['https://example.com/@raices.fit']],
  ['Gracias.Es gratis.Comemos a las 7 p.m. por $5.50/clase', []],
  ['javascript:alert(1) data:text/html,x <a href="x">y</a>', []],
])('finds the links in %s and loses no text', (text, hrefs) => {
  const runs = linksIn(text);
  expect(runs.flatMap(({ href }) => href ?? [])).toEqual(hrefs);
  expect(runs.map((run) => run.text).join('')).toBe(text);
});
