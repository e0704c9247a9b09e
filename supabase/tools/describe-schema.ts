import type { Database } from '../local/database';

type Query = Database['query'];

interface Column {
  relation: string;
  kind: string;
  name: string;
  type: string;
  nullable: boolean;
  optional: boolean;
}

interface ForeignKey {
  relation: string;
  foreignKeyName: string;
  columns: string[];
  isOneToOne: boolean;
  referencedRelation: string;
  referencedColumns: string[];
}

interface Routine {
  name: string;
  returns: string;
  many: boolean;
  defaults: number;
  parameters: { name: string; type: string; mode: string }[];
}

const columnsQuery = `
  select c.relname as relation, c.relkind::text as kind, a.attname as name, t.typname as type, not a.attnotnull as nullable,
    (not a.attnotnull or a.atthasdef or a.attidentity <> '') as optional
  from pg_class c join pg_attribute a on a.attrelid = c.oid and a.attnum > 0 and not a.attisdropped
  join pg_type t on t.oid = a.atttypid
  where c.relnamespace = 'public'::regnamespace and c.relkind in ('r', 'v') order by c.relname, a.attnum`;

const namesOf = (relation: string, keys: string): string =>
  `(select jsonb_agg(attname order by attnum) from pg_attribute where attrelid = k.${relation} and attnum = any(k.${keys}))`;

const keysQuery = `
  select c.relname as relation, k.conname as "foreignKeyName", ${namesOf('conrelid', 'conkey')} as columns,
    exists (select from pg_constraint u where u.conrelid = k.conrelid and u.contype in ('p', 'u') and u.conkey = k.conkey) as "isOneToOne",
    r.relname as "referencedRelation", ${namesOf('confrelid', 'confkey')} as "referencedColumns"
  from pg_constraint k join pg_class c on c.oid = k.conrelid join pg_class r on r.oid = k.confrelid
  where k.contype = 'f' and c.relnamespace = 'public'::regnamespace and r.relnamespace = c.relnamespace order by k.conname`;

const routinesQuery = `
  select p.proname as name, t.typname as returns, p.proretset as many, p.pronargdefaults as defaults, (
    select coalesce(jsonb_agg(jsonb_build_object(
      'name', p.proargnames[a.place], 'type', at.typname, 'mode', coalesce(p.proargmodes[a.place]::text, 'i')
    ) order by a.place), '[]')
    from unnest(coalesce(p.proallargtypes, p.proargtypes::oid[])) with ordinality as a (type, place)
    join pg_type at on at.oid = a.type
  ) as parameters
  from pg_proc p join pg_type t on t.oid = p.prorettype
  where p.pronamespace = 'public'::regnamespace and t.typname <> 'trigger' and p.prokind = 'f'
    and not exists (select from pg_depend where objid = p.oid and deptype = 'e')
  order by p.proname`;

const enumsQuery = `
  select t.typname as name, jsonb_agg(e.enumlabel order by e.enumsortorder) as labels
  from pg_type t join pg_enum e on e.enumtypid = t.oid
  where t.typnamespace = 'public'::regnamespace group by t.typname order by t.typname`;

const shape = (fields: string[]): string => (fields.length ? `{ ${fields.join('; ')} }` : 'Record<string, never>');
const block = (name: string, lines: string[]): string =>
  lines.length
    ? `    ${name}: {\n${lines.map((line) => `      ${line};\n`).join('')}    };`
    : `    ${name}: Record<never, never>;`;

/** Describes the public schema in the form that supabase-js takes, one line per table or function. */
export async function describeSchema(query: Query): Promise<string> {
  const columns = await query<Column>(columnsQuery);
  const keys = await query<ForeignKey>(keysQuery);
  const routines = await query<Routine>(routinesQuery);
  const enums = await query<{ name: string; labels: string[] }>(enumsQuery);

  function typeOf(type: string): string {
    if (type.startsWith('_')) return `${typeOf(type.slice(1))}[]`;
    if (enums.some(({ name }) => name === type)) return `Enum<'${type}'>`;
    if (columns.some(({ relation }) => relation === type)) return `Row<'${type}'>`;
    if (/^(int\d|float\d|numeric)$/.test(type)) return 'number';
    return { bool: 'boolean', json: 'Json', jsonb: 'Json', void: 'undefined' }[type] ?? 'string';
  }

  function relations(kind: string): string[] {
    const names = new Set(columns.filter((column) => column.kind === kind).map(({ relation }) => relation));
    return [...names].map((name) => {
      const own = columns.filter(({ relation }) => relation === name);
      const row = shape(
        own.map((column) => `${column.name}: ${typeOf(column.type)}${column.nullable ? ' | null' : ''}`),
      );
      const required = own.filter(({ optional }) => !optional).map((column) => `'${column.name}'`);
      const links = keys.filter(({ relation }) => relation === name).map((key) => ({ ...key, relation: undefined }));
      return `${name}: Table<${row}, ${required.join(' | ') || 'never'}, ${JSON.stringify(links)}>`;
    });
  }

  function signature({ name, returns, many, defaults, parameters }: Routine): string {
    const inputs = parameters.filter(({ mode }) => 'ibv'.includes(mode));
    const outputs = parameters.filter(({ mode }) => 'obt'.includes(mode));
    const given = inputs.map(({ name, type }, place) =>
      place < inputs.length - defaults ? `${name}: ${typeOf(type)}` : `${name}?: ${typeOf(type)} | null`,
    );
    const result = outputs.length
      ? shape(outputs.map(({ name, type }) => `${name}: ${typeOf(type)}`))
      : typeOf(returns);
    return `${name}: { Args: ${shape(given)}; Returns: ${result}${many ? '[]' : ''} }`;
  }

  return `// Written by \`npm run types\` from the migrations. Do not edit.
export type Json = string | number | boolean | null | { [key: string]: Json | undefined } | Json[];
type Table<Fields, Needed extends keyof Fields, Links> = { Row: Fields; Insert: Pick<Fields, Needed> & Partial<Fields>; Update: Partial<Fields>; Relationships: Links };
type Relations = Database['public']['Tables'] & Database['public']['Views'];
export type Row<Name extends keyof Relations> = Relations[Name]['Row'];
export type Enum<Name extends keyof Database['public']['Enums']> = Database['public']['Enums'][Name];
export type Returned<Name extends keyof Database['public']['Functions']> = Database['public']['Functions'][Name]['Returns'];

export type Database = {
  public: {
${block('Tables', relations('r'))}
${block('Views', relations('v'))}
${block('Functions', routines.map(signature))}
${block(
  'Enums',
  enums.map(({ name, labels }) => `${name}: ${labels.map((label) => `'${label}'`).join(' | ')}`),
)}
  };
};
`;
}
