import proj4 from 'proj4';
import { parsing } from './faults.ts';

/** Between WGS 84 degrees and the units of a projection. */
export interface Projector {
  readonly metresPerUnit: number;
  toWorld(lon: number, lat: number): [x: number, y: number];
  toLonLat(x: number, y: number): [lon: number, lat: number];
}

/** `definition` is a PROJ string, WKT, or an EPSG code that proj4 has built in. */
export function projector(definition: string): Projector {
  return parsing('a projection', () => {
    const projection = new proj4.Proj(definition);
    const converter = proj4('WGS84', projection);
    const convert =
      (direction: 'forward' | 'inverse') =>
      (x: number, y: number): [number, number] => {
        const point = parsing('a position', () => converter[direction]({ x, y }));
        return [point.x, point.y];
      };
    const { to_meter: metresPerUnit = 1 } = projection as { to_meter?: number };
    return { metresPerUnit, toWorld: convert('forward'), toLonLat: convert('inverse') };
  });
}
