import {
  partsOf,
  type Amount,
  type Colors,
  type Letter,
  type Link,
  type Part,
  type Row,
  type Stationery,
} from './letter.ts';

// Mail programs drop style sheets and web fonts, and Outlook lays out only tables.

const FONT = "-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif";
const TABLE = 'role="presentation" cellpadding="0" cellspacing="0" border="0"';
const WIDTH = 520;

const escaped = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
const withBreaks = (text: string): string => escaped(text).replace(/\r\n?|\n/g, '<br>');

const paragraph = (text: string): string => `<p style="margin:0 0 16px">${withBreaks(text)}</p>`;

const anchor = ({ label, url }: Link, style: string): string =>
  `<a href="${escaped(url)}" style="${style}">${escaped(label)}</a>`;

const box = (inside: string, style: string): string =>
  `<table ${TABLE} width="100%" style="margin:0 0 20px"><tr><td style="${style}">${inside}</td></tr></table>`;

const caption = (text: string, { inkSoft }: Colors): string =>
  `<div style="font-size:13px;color:${inkSoft}">${escaped(text)}</div>`;

function card(title: string, rows: Row[], isOff: boolean | undefined, colors: Colors): string {
  const struck = isOff ? ';text-decoration:line-through' : '';
  const facts = rows.map(
    ({ label, value, detail }) =>
      `<div style="margin-top:10px">${caption(label, colors)}<div style="font-weight:600">${escaped(value)}</div>${detail ? caption(detail, colors) : ''}</div>`,
  );
  return box(
    `<div style="font-size:20px;line-height:1.25;font-weight:700${struck}">${escaped(title)}</div>${facts.join('\n')}`,
    `padding:18px 20px;border-radius:14px;background:${colors.ground}`,
  );
}

function amountRow({ label, detail, value, isTotal }: Amount, colors: Colors): string {
  const cell = isTotal
    ? `padding:10px 0;border-top:2px solid ${colors.ink};font-size:19px;font-weight:700`
    : `padding:8px 0;border-top:1px solid ${colors.line}`;
  return `<tr valign="top"><td style="${cell}">${escaped(label)}${detail ? caption(detail, colors) : ''}</td>
<td align="right" style="${cell};padding-left:16px;white-space:nowrap">${escaped(value)}</td></tr>`;
}

function button(link: Link, { action, ink }: Colors): string {
  const label = anchor(
    link,
    `display:inline-block;padding:13px 26px;color:${ink};font-weight:700;text-decoration:none`,
  );
  return `<table ${TABLE} style="margin:4px 0 20px"><tr><td align="center" style="border-radius:26px;background:${action}">${label}</td></tr></table>`;
}

function write(part: Part, colors: Colors): string {
  if ('paragraph' in part) return paragraph(part.paragraph);
  if ('card' in part) return card(part.card, part.rows, part.isOff, colors);
  if ('button' in part) return button(part.button, colors);
  if ('quote' in part) {
    return box(
      `${caption(part.by, colors)}<div style="font-size:17px">${withBreaks(part.quote)}</div>`,
      `padding:2px 0 2px 16px;border-left:4px solid ${colors.action}`,
    );
  }
  const rows = part.amounts.map((amount) => amountRow(amount, colors));
  return `<table ${TABLE} width="100%" style="margin:0 0 20px">${rows.join('\n')}</table>`;
}

/** Where pictures are blocked, the name stands in the picture's place. */
const masthead = ({ siteUrl, name, colors }: Stationery): string =>
  `<td style="padding:12px 12px 0;border-radius:18px 18px 0 0;background:${colors.paper}"><img src="${escaped(siteUrl)}/mail-header.png" alt="${escaped(name)}" width="${WIDTH - 24}"
style="display:block;width:100%;border:0;color:${colors.ink};font:700 20px/56px ${FONT}"></td>`;

function foot({ optOut }: Letter, { name, siteUrl, address, phone, footnote, colors }: Stationery): string {
  const quiet = `color:${colors.inkSoft}`;
  const contact = [
    anchor({ label: name, url: siteUrl }, `color:${colors.ink};font-weight:700;text-decoration:none`),
    escaped(address),
    phone && anchor(phone, quiet),
  ];
  return `<td style="padding:20px 24px;font:14px/1.5 ${FONT};${quiet}">
<p style="margin:0 0 12px">${contact.filter(Boolean).join('<br>')}</p>
<p style="margin:0">${escaped(footnote)}</p>
${optOut ? anchor(optOut, `display:inline-block;padding:12px 0;${quiet}`) : ''}</td>`;
}

export function asHtml(letter: Letter, stationery: Stationery): string {
  const { language, colors, greeting } = stationery;
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="only light">
<title>${escaped(letter.subject)}</title>
</head>
<body style="margin:0;background:${colors.shade}">
<div style="display:none">${escaped(letter.opening)}</div>
<table ${TABLE} width="100%" style="background:${colors.shade}"><tr><td align="center" style="padding:16px 12px">
<table ${TABLE} width="${WIDTH}" style="width:100%;max-width:${WIDTH}px;table-layout:fixed;text-align:left;word-break:break-word">
<tr>${masthead(stationery)}</tr>
<tr><td style="padding:24px 24px 8px;border-radius:0 0 18px 18px;background:${colors.paper};font:16px/1.5 ${FONT};color:${colors.ink}">
<h1 style="margin:0 0 16px;font-size:28px;line-height:1.15;letter-spacing:-0.5px">${escaped(letter.heading)}</h1>
${greeting ? paragraph(greeting) : ''}
${paragraph(letter.opening)}
${partsOf(letter)
  .map((part) => write(part, colors))
  .join('\n')}
</td></tr>
<tr>${foot(letter, stationery)}</tr>
</table>
</td></tr></table>
</body>
</html>
`;
}
