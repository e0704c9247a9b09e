import { sampleContent } from '@pulso/shared/testing';
import { headTags } from './head-tags';

const { brand } = sampleContent;
const addresses = { en: '/', es: '/es' };

function headOf(content, picture) {
  const facts = { head: { title: 'Home', picture }, language: 'en', siteUrl: 'https://a.test', addresses };
  return new DOMParser().parseFromString(
    headTags({ ...facts, content: { ...sampleContent, ...content } }),
    'text/html',
  );
}

const [art, photo] = [true, false].map((isArt) => ({ src: '/a.webp', social: '/own.jpg', alt: '', isArt }));

it.each([
  ['a photo', { logo: photo, hero: photo }, '/own.jpg'],
  ['art, under the built-in logo', { logo: art, hero: art }, '/own.jpg'],
  ["art, under the owner's logo", { logo: photo, hero: art }, brand.files.card],
  ['no picture', { 'home-hero': photo }, brand.files.card],
])('chooses the social picture of a page with %s', (_, pictures, image) => {
  expect(headOf({ pictures }, 'hero').querySelector('[property="og:image"]').content).toBe(`https://a.test${image}`);
});

it("carries the brand's variables, and its links for search engines", () => {
  const url = 'https://www.instagram.com/raices';
  const head = headOf({ brand: { ...brand, links: [{ name: 'Instagram', url }] } });
  expect(head.getElementById('brand').textContent).toContain('--action:#ff6f4e');
  expect(JSON.parse(head.querySelector('script').textContent).sameAs).toEqual([url]);
});
