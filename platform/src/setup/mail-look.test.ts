import { readFileSync } from 'node:fs';
import { inLook } from './mail-look';

it.each(['confirmation', 'recovery', 'magic_link', 'email_change'])(
  "gives the %s mail the business's colours, and its name as text",
  (name) => {
    const template = readFileSync(`supabase/templates/${name}.html`, 'utf8');
    const mail = inLook(template, { name: "<b>{{ .Token }} $& Ana's", main: '#35155d', action: '#f2b632' });
    expect(new Set(mail.match(/#[0-9a-f]{6}/g))).toEqual(new Set(['#35155d', '#f2b632']));
    expect(mail.split('&#60;b&#62;&#123;&#123; .Token }} $&#38; Ana&#39;s')).toHaveLength(3);
  },
);
