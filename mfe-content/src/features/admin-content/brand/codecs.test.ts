import { hexColor, socialLink } from './codecs';

it.each([
  ['Instagram', ' @Raices.Fit ', 'https://www.instagram.com/raices.fit'],
  ['Instagram', 'instagram.com/raices_fit/?igsh=abc', 'https://www.instagram.com/raices_fit'],
  ['Facebook', 'RaicesFit', 'https://www.facebook.com/RaicesFit'],
  ['Facebook', 'https://m.facebook.com/profile.php?id=615&mibextid=x', 'https://www.facebook.com/profile.php?id=615'],
  ['Facebook', 'Look! https://www.facebook.com/share/1AbC/?mibextid=x', 'https://www.facebook.com/share/1AbC'],
  ['TikTok', 'raices', 'https://www.tiktok.com/@raices'],
  ['TikTok', 'tiktok.com/@raices?_t=8k', 'https://www.tiktok.com/@raices'],
  ['TikTok', 'https://vm.tiktok.com/ZMabc/', 'https://vm.tiktok.com/ZMabc'],
  ['WhatsApp', '\u202a(512) 555-0142\u202c', 'https://wa.me/15125550142'],
  ['WhatsApp', '52 55 1234 5678', 'https://wa.me/525512345678'],
  ['WhatsApp', 'api.whatsapp.com/send?phone=+15125550142&text=hola', 'https://wa.me/15125550142'],
  ['WhatsApp', 'https://chat.whatsapp.com/AbC123?mode=x', 'https://chat.whatsapp.com/AbC123'],
])('reads %s from %j, and again from what it stored', (network, typed, url) => {
  expect([typed, url].map(socialLink(network).read)).toEqual([url, url]);
});

it.each([
  ['Instagram', 'https://www.facebook.com/raices'],
  ['Instagram', 'https://www.instagram.com/p/Cabc/'],
  ['Instagram', 'instagram.com'],
  ['Facebook', 'Raíces Nutrition'],
  ['TikTok', 'javascript:alert(1)'],
  ['WhatsApp', '555-0142'],
])('refuses as %s %j', (network, typed) => {
  expect(() => socialLink(network).read(typed)).toThrow(/notProfile|notWhatsApp/);
});

it('reads a colour code with or without its sign, long or short', () => {
  expect([' F2B632', '#A0f'].map(hexColor.read)).toEqual(['#f2b632', '#aa00ff']);
  expect(() => hexColor.read('gold')).toThrow('notColor');
});
