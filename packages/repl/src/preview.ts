import { format } from 'node:util';

/** The parts of the protocol's RemoteObject that are shown. */
export interface Remote {
  type: string;
  subtype?: string;
  value?: unknown;
  description?: string;
  preview?: Preview;
}

interface Preview {
  type: string;
  subtype?: string;
  description?: string;
  overflow: boolean;
  properties: { name: string; type: string; value?: string }[];
  entries?: { key?: Preview; value: Preview }[];
}

const SHOWN_BY_NAME = ['node', 'error', 'regexp', 'date'];

/** Applies `%s`, `%c` and the like, and shows each object one level deep. */
export function formatArguments(args: Remote[]): string {
  const [first = '', ...rest] = args.map(describe);
  return format(rest.length > 0 ? first.replace(/%[oO]/g, '%s') : first, ...rest);
}

export function describe({ type, value, description, preview }: Remote): string {
  if (preview) return describePreview(preview);
  return type === 'undefined' ? type : (description ?? String(value));
}

function describePreview({ type, subtype = '', description = '', overflow, properties, entries }: Preview): string {
  if (type === 'string') return JSON.stringify(description);
  if (type !== 'object' || subtype === 'null' || SHOWN_BY_NAME.includes(subtype)) return description;
  const isList = subtype === 'array' || subtype === 'typedarray';
  const items =
    entries?.map(({ key, value }) => (key ? `${describePreview(key)} => ` : '') + describePreview(value)) ??
    properties
      .filter(({ name }) => !isList || /^\d+$/.test(name))
      .map(
        ({ name, type, value }) =>
          (isList ? '' : `${name}: `) + (type === 'string' ? JSON.stringify(value) : value || type),
      );
  const body = [...items, ...(overflow ? ['…'] : [])].join(', ');
  return isList ? `[${body}]` : `${description === 'Object' ? '' : `${description} `}{${body}}`;
}
