// One small, sound file of every format.
import { deflateSync, gzipSync } from 'node:zlib';
import { encode as encodeJpeg } from 'jpeg-js';
import { PbfWriter } from 'pbf';
import { png, type Files } from './support.ts';

export const rosYaml = (fields: object = {}) =>
  Object.entries({
    image: 'm.pgm',
    resolution: 0.05,
    origin: '[-1, -1, 0]',
    negate: 0,
    occupied_thresh: 0.65,
    free_thresh: 0.25,
    ...fields,
  })
    .map(([key, value]) => `${key}: ${value}\n`)
    .join('');

export const tmx = (content: string, attributes = 'width="3" height="2"') =>
  `<map orientation="orthogonal" ${attributes} tilewidth="10" tileheight="10">\n${content}\n</map>\n`;

export const tileBytes = (ids: number[]) => Buffer.from(new Uint32Array(ids).buffer);

export const OSM_XML = `<osm version="0.6">
<node id="1" lat="50" lon="-8"/>
<node id="2" lat="50.0002" lon="-7.9997"><tag k="barrier" v="bollard"/></node>
<node id="3" lat="50" lon="-7.9997"/>
<node id="9000000004" lat="50.0004" lon="-7.9996"/>
<way id="5"><nd ref="1"/><nd ref="2"/><nd ref="3"/><nd ref="1"/></way>
<way id="6"><nd ref="2"/><nd ref="9000000004"/><tag k="highway" v="residential"/></way>
<relation id="7"><member type="node" ref="6" role=""/><member type="way" ref="5" role="outer"/>
<tag k="type" v="multipolygon"/><tag k="building" v="yes"/></relation>
</osm>
`;

/** `OSM_XML` again, with plain and dense nodes, an offset and a granularity of its own. */
export function osmPbf({ compressed = true, feature = 'DenseNodes' } = {}): Buffer {
  const message = (fill: (writer: PbfWriter) => void) => {
    const writer = new PbfWriter();
    fill(writer);
    return writer.finish();
  };
  const blob = (type: string, content: Uint8Array) => {
    const body = message((it) =>
      compressed ? it.writeBytesField(3, deflateSync(content)) : it.writeBytesField(1, content),
    );
    const header = message((it) => (it.writeStringField(1, type), it.writeVarintField(3, body.length)));
    return Buffer.concat([Buffer.of(0, 0, 0, header.length), header, body]);
  };
  const strings = ['', 'barrier', 'bollard', 'highway', 'residential', 'type', 'multipolygon', 'building', 'yes'];
  const block = message((out) => {
    const group = (kind: number, fill: (writer: PbfWriter) => void) =>
      out.writeBytesField(
        2,
        message((it) => it.writeBytesField(kind, message(fill))),
      );
    out.writeBytesField(
      1,
      message((it) => strings.forEach((text) => it.writeStringField(1, text))),
    );
    group(2, (it) => {
      it.writePackedSVarint(1, [1, 1, 1]);
      it.writePackedSVarint(8, [0, 200, -200]);
      it.writePackedSVarint(9, [0, 300, 0]);
      it.writePackedVarint(10, [0, 1, 2, 0, 0]);
    });
    group(1, (it) => (it.writeSVarintField(1, 9000000004), it.writeSVarintField(8, 400), it.writeSVarintField(9, 400)));
    group(3, (it) => (it.writeVarintField(1, 5), it.writePackedSVarint(8, [1, 1, 1, -2])));
    group(3, (it) => {
      it.writeVarintField(1, 6);
      it.writePackedVarint(2, [3]);
      it.writePackedVarint(3, [4]);
      it.writePackedSVarint(8, [2, 9000000002]);
    });
    group(4, (it) => {
      it.writePackedVarint(2, [5, 7]);
      it.writePackedVarint(3, [6, 8]);
      it.writePackedSVarint(9, [6, -1]);
      it.writePackedVarint(10, [0, 1]);
    });
    out.writeVarintField(17, 1000);
    out.writeVarintField(19, 50e9);
    out.writeVarintField(20, -8e9);
  });
  return Buffer.concat([
    blob(
      'OSMHeader',
      message((it) => it.writeStringField(4, feature)),
    ),
    blob('OSMData', block),
  ]);
}

export const TEXT_SAMPLES: Files[] = [
  { 'm.map': 'type octile\nheight 3\nwidth 5\nmap\n..@T.\n.GS@W\nO....\n' },
  { 'm.txt': 'S.#..\n.~#..\n....E\n\n~ mud: cost 2.5\n' },
  { 'm.csv': '1,2.5,3,-1\n1,1,1200.5,4\n7,1,1,2\n' },
  {
    'm.asc': 'ncols 3\nnrows 2\nxllcorner 100.5\nyllcorner 200\ncellsize 30\nNODATA_value -9999\n1 2.5 -9999\n4 1 1\n',
  },
  { 'm.yaml': rosYaml({ mode: 'scale' }), 'm.pgm': 'P2 3 2 255 0 205 254 100 254 0' },
  { 'm.osm': OSM_XML },
  {
    'm.tmx':
      tmx(`<tileset firstgid="1" name="t"><tile id="1"><properties><property name="cost" value="3"/></properties></tile></tileset>
<layer name="a" width="3" height="2"><data encoding="csv">\n1,2,0,\n2,1,1\n</data></layer>
<objectgroup name="walls"><object x="20" y="0" width="10" height="10" rotation="0"/></objectgroup>`),
  },
  {
    'm.tmj': JSON.stringify(
      {
        orientation: 'orthogonal',
        width: 3,
        height: 2,
        tilewidth: 8,
        tileheight: 8,
        infinite: true,
        layers: [
          { type: 'tilelayer', name: 'Collision', chunks: [{ x: -1, y: 4, width: 2, height: 1, data: [0, 7] }] },
        ],
      },
      null,
      1,
    ),
  },
  {
    'm.geojson': `{"type":"FeatureCollection","features":[
{"type":"Feature","properties":{"highway":"service","width":4.5},"geometry":{"type":"LineString","coordinates":[[8,50],[8.0003,50.0002]]}},
{"type":"Feature","properties":null,"geometry":{"type":"Polygon","coordinates":[[[8,50.0001],[8.0001,50.0002],[8,50.0002],[8,50.0001]]]}}]}\n`,
  },
];

export const BINARY_SAMPLES: Files[] = [
  { 'm.pgm': Buffer.concat([Buffer.from('P5\n3 2\n255\n'), Buffer.of(0, 255, 255, 255, 0, 255)]) },
  {
    'm.png': png({ width: 3, height: 2, depth: 2, colourType: 3 }, [[0x18], [0x90]], {
      PLTE: [0, 0, 0, 255, 255, 255, 0, 200, 0],
    }),
  },
  { 'm.jpg': encodeJpeg({ width: 9, height: 8, data: new Uint8Array(288).fill(255, 144) }).data },
  { 'm.osm.gz': gzipSync(OSM_XML) },
  { 'm.osm.pbf': osmPbf({ compressed: false }) },
];
