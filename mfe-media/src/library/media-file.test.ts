import { downloadName } from './media-file';

it.each([
  ['Año Nuevo 🎉.JPG', 'jpg', 'Año Nuevo 🎉.JPG'],
  ['photo.jpeg', 'jpg', 'photo.jpeg'],
  ['IMG_0001.HEIC', 'jpg', 'IMG_0001.jpg'],
  ['logo.svg', 'png', 'logo.png'],
  ['no-extension', 'jpg', 'no-extension.jpg'],
  ['Menu v1.2', 'pdf', 'Menu v1.2.pdf'],
])('downloads %s, stored as %s, as %s', (file_name, ending, expected) => {
  expect(downloadName({ file_name, file_path: `1-a.${ending}` })).toBe(expected);
});
