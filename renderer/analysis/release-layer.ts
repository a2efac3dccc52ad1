import type { Layer } from '../../app/service/api.ts';
import { service } from '../state/connection.ts';

/** A map that was closed has taken its layers with it, so a refusal is of no interest. */
export function releaseLayer(map: string, { id }: Layer): void {
  void Promise.allSettled([service().releaseLayer({ map, layer: id })]);
}
