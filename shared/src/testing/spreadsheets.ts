import { strToU8, zipSync } from 'fflate';

/** jsdom's files cannot give their bytes. */
export function fileOf(contents, name = 'sheet.csv') {
  const bytes = Uint8Array.from(Buffer.from(contents));
  return Object.assign(new File([bytes], name), { arrayBuffer: async () => bytes.buffer });
}

export const zipOf = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, Uint8Array.from(strToU8(text))])));

function cellXml(value, place) {
  if (value === null) return '';
  if (value instanceof Date) return `<c r="${place}" t="d"><v>${value.toISOString()}</v></c>`;
  if (typeof value === 'number') return `<c r="${place}"><v>${value.toPrecision(17)}</v></c>`;
  if (typeof value === 'boolean') return `<c r="${place}" t="b"><v>${Number(value)}</v></c>`;
  return `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

const rowXml = (cells, at) =>
  `<row r="${at + 1}">${cells.map((value, column) => cellXml(value, String.fromCharCode(65 + column) + (at + 1))).join('')}</row>`;

/** An .xlsx file's bytes. Each sheet is its rows of values, or their XML. */
export function workbookOf(sheets) {
  const names = Object.keys(sheets);
  const relation = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const listed = names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`);
  const linked = names.map((_, at) => `<Relationship Id="s${at}" Type="${relation}/worksheet" Target="s${at}.xml"/>`);
  const parts = Object.values(sheets).map((rows, at) => [
    `xl/s${at}.xml`,
    `<worksheet><sheetData>${typeof rows === 'string' ? rows : rows.map(rowXml).join('')}</sheetData></worksheet>`,
  ]);
  return zipOf({
    'xl/workbook.xml': `<workbook xmlns:r="${relation}"><sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${linked.join('')}</Relationships>`,
    ...Object.fromEntries(parts),
  });
}
