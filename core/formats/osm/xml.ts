// https://wiki.openstreetmap.org/wiki/OSM_XML
import { partOf, type Task } from '../../task.ts';
import type { Imported, Source } from '../format.ts';
import type { ImportOptions } from '../schema.ts';
import { faultAt, within } from '../shared/faults.ts';
import { unpack } from '../shared/files.ts';
import { decimal } from '../syntax/text.ts';
import { walkXml, type Attributes } from '../syntax/xml.ts';
import { drawCity } from '../vector/city.ts';
import { boxAround, cornersOf } from '../vector/feature.ts';
import { Extract } from './extract.ts';

const MOST_UNPACKED_BYTES = 2 ** 29;
const ELEMENTS = new Set(['node', 'way', 'relation']);

export function readOsmXml(source: Source, options: ImportOptions, task: Task): Imported {
  const isGzip = source.bytes[0] === 0x1f && source.bytes[1] === 0x8b;
  const bytes = isGzip ? unpack(source, source.bytes, 'gzip', MOST_UNPACKED_BYTES) : source.bytes;
  const extract = new Extract();
  let isFirst = true;
  let element = { attributes: {} as Attributes, line: 0, tags: new Map<string, string>(), refs: [] as number[] };
  const number = (attributes: Attributes, name: string, line: number): number => {
    const value = decimal(attributes[name]?.trim() ?? '');
    if (Number.isNaN(value)) throw faultAt(line, `the attribute ${name} is missing or not a number`);
    return value;
  };
  const visitor = {
    open(name: string, attributes: Attributes, line: number): void {
      if (isFirst && name !== 'osm') throw faultAt(line, `the top element is <${name.slice(0, 40)}>, not <osm>`);
      isFirst = false;
      if (ELEMENTS.has(name)) element = { attributes, line, tags: new Map(), refs: [] };
      else if (name === 'tag') element.tags.set(attributes.k ?? '', attributes.v ?? '');
      else if (name === 'member' ? attributes.type === 'way' : name === 'nd' && attributes.ref) {
        element.refs.push(number(attributes, 'ref', line));
      } else if (name === 'bounds' && element.line === 0) {
        const corners = ['min', 'max'].map(
          (end) => [number(attributes, `${end}lon`, line), number(attributes, `${end}lat`, line)] as const,
        );
        // JOSM writes one for each download.
        extract.bounds = boxAround([corners, extract.bounds ? cornersOf(extract.bounds) : []]);
      }
    },
    close(name: string): void {
      const { attributes, line, tags, refs } = element;
      // Editors keep what was deleted, and mark it.
      if (!ELEMENTS.has(name) || attributes.action === 'delete' || attributes.visible === 'false') return;
      const id = number(attributes, 'id', line);
      if (name === 'way') extract.addWay(id, refs, tags);
      else if (name === 'relation') extract.addRelation(refs, tags);
      else {
        const [lon, lat] = [number(attributes, 'lon', line), number(attributes, 'lat', line)];
        within(`line ${line}`, () => extract.addNode(id, lon, lat, tags));
      }
    },
  };
  walkXml(bytes, visitor, partOf(task, 0, 0.6));
  return drawCity(extract.drawing('OpenStreetMap XML', task), options, partOf(task, 0.6, 1));
}
