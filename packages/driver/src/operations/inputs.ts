/** Arguments that several operations share. */
import * as z from 'zod';
import { escapePattern } from '../guards/spellings.ts';

export const target = z.string().min(1).max(4000);

export const cursor = z.string().optional();

/** Text, for which a model may well send a number or a boolean. */
export const textValue = z.union([z.string().max(1_000_000), z.number(), z.boolean()]).transform(String);

/** Matches a URL that holds `part`, in which `*` stands for anything. */
export const urlPattern = (part: string): RegExp =>
  new RegExp(
    part
      .replace(/^\*+|\*+$/g, '')
      .split(/\*+/)
      .map(escapePattern)
      .join('.*'),
  );

/** A distance from an element's top left corner. */
export const pixels = z.number().min(0).optional();

export const overwrite = z.boolean().optional();
