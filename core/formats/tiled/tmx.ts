// Reshapes TMX and TSX as Tiled's JSON: https://doc.mapeditor.org/en/stable/reference/tmx-map-format/
import { InputError } from '../../errors.ts';
import type { Task } from '../../task.ts';
import type { Source } from '../format.ts';
import { extensionOf } from '../shared/files.ts';
import { parseJson } from '../syntax/shape.ts';
import { wholeText } from '../syntax/text.ts';
import { walkXml, type Attributes } from '../syntax/xml.ts';

interface Element {
  readonly name: string;
  readonly attributes: Attributes;
  readonly children: Element[];
  /** Of old-style `<tile gid>` children, which are too many to keep. */
  readonly gids: string[];
  text: string;
}

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['group', 'group'],
]);

/** A map or tileset in either syntax, in the shape of the JSON one. */
export function parseTiled({ name, bytes }: Source, kind: 'map' | 'tileset', task: Task): unknown {
  if (['.json', '.tmj', '.tsj'].includes(extensionOf(name))) return parseJson(wholeText(bytes));
  const root = parseElements(bytes, task);
  if (root?.name !== kind) throw new InputError(`there is no <${kind}> element at the top`);
  if (kind === 'tileset') return tileset(root);
  return { ...common(root), layers: layers(root), tilesets: all(root, 'tileset').map(tileset) };
}

function parseElements(bytes: Uint8Array, task: Task): Element | undefined {
  if (bytes.length > 2 ** 28) throw new InputError('a Tiled file can be at most 256 MB');
  const open: Element[] = [{ name: '', attributes: {}, children: [], gids: [], text: '' }];
  const visitor = {
    open(name: string, attributes: Attributes): void {
      const parent = open.at(-1)!;
      open.push({ name, attributes, children: [], gids: [], text: '' });
      if (name === 'tile' && ['data', 'chunk'].includes(parent.name)) parent.gids.push(attributes.gid ?? '0');
      else parent.children.push(open.at(-1)!);
    },
    close: () => open.pop(),
    text: (text: string) => (open.at(-1)!.text += text),
  };
  walkXml(bytes, visitor, task);
  return open[0].children[0];
}

function all(parent: Element | undefined, name: string): Element[] {
  return parent?.children.filter((child) => child.name === name) ?? [];
}

function one(parent: Element, name: string): Element | undefined {
  return parent.children.find((child) => child.name === name);
}

function common(element: Element): object {
  const properties = all(one(element, 'properties'), 'property').map((it) => ({ value: it.text, ...it.attributes }));
  return { ...element.attributes, properties };
}

function tileset(element: Element): object {
  return {
    ...common(element),
    image: one(element, 'image')?.attributes.source,
    tiles: all(element, 'tile').map((tile) => ({
      ...common(tile),
      objectgroup: { objects: all(one(tile, 'objectgroup'), 'object') },
    })),
  };
}

function layers(parent: Element): object[] {
  return parent.children.flatMap((element) => {
    const type = LAYER_TYPES.get(element.name);
    if (!type) return [];
    const data = one(element, 'data');
    const content = (holder: Element): string | string[] => (data?.attributes.encoding ? holder.text : holder.gids);
    const chunks = all(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: content(chunk) }));
    return {
      ...data?.attributes,
      ...common(element),
      type,
      ...(data && chunks.length === 0 ? { data: content(data) } : { chunks }),
      objects: all(element, 'object').map(object),
      layers: layers(element),
    };
  });
}

function object(element: Element): object {
  const points = (name: string): object[] | undefined =>
    one(element, name)
      ?.attributes.points?.trim()
      .split(/\s+/)
      .map((pair) => ({ x: pair.split(',')[0], y: pair.split(',')[1] }));
  const ellipse = one(element, 'ellipse') !== undefined;
  return { ...common(element), ellipse, polygon: points('polygon'), polyline: points('polyline') };
}
