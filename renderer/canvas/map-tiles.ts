// The tiles of the open map and of the layer over it, kept in step with the service.
import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Tile } from '../../app/service/api.ts';
import type { HostEvent } from '../../app/service/host.ts';
import { activeProfile } from '../state/active.ts';
import { service } from '../state/connection.ts';
import { costView } from '../state/layout.ts';
import { reportError } from '../state/notices.ts';
import { theme } from '../state/theme.ts';
import { openMap, shownLayer } from '../state/workspace.ts';
import { redrawOn } from './frames.ts';
import { sketchTerrains } from './sketch.ts';
import type { Address } from './tiles/address.ts';
import { backdropPalette, costPalette, dimmed, layerPalette, terrainPalette } from './tiles/palettes.ts';
import { TileStore } from './tiles/tile-store.ts';

/** Rises when tiles arrive or go out of date. Whatever draws tiles reads it. */
export const tileChanges: Signal<number> = signal(0);

const mapId = computed(() => openMap.value?.id);
/** Changes when another map is opened, or this one takes another size. */
export const mapExtent: ReadonlySignal<string | undefined> = computed(() =>
  openMap.value ? `${openMap.value.id} ${openMap.value.width}x${openMap.value.height}` : undefined,
);
const needsBackdrop = computed(() => shownLayer.value?.kind === 'heat' || shownLayer.value?.kind === 'regions');
const layerId = computed(() => shownLayer.value?.layer.id);

export const terrainTiles: ReadonlySignal<TileStore | null> = computed(() =>
  mapExtent.value && mapId.value ? storeOf(mapId.value) : null,
);

/** Another map, or another size of this one, has no tiles yet. The last picture stays up, so that nothing blinks. */
export const awaitingTiles: ReadonlySignal<boolean> = computed(() => {
  redrawOn(tileChanges);
  return !terrainTiles.value?.hasAnswer;
});

export const layerTiles: ReadonlySignal<TileStore | null> = computed(() =>
  mapId.value && layerId.value ? storeOf(mapId.value, layerId.value) : null,
);

export const terrainColours: ReadonlySignal<Uint8Array> = computed(() => {
  const terrains = sketchTerrains.value;
  if (costView.value) return costPalette(terrains, activeProfile.value.rules);
  const palette = needsBackdrop.value ? backdropPalette(terrains) : terrainPalette(terrains);
  return theme.value === 'dark' ? dimmed(palette) : palette;
});

export const layerColours: ReadonlySignal<Uint8Array | null> = computed(
  () => shownLayer.value && layerPalette(shownLayer.value),
);

export function refreshTiles(event: HostEvent): void {
  if (event.kind === 'changed' && event.state.id === mapId.peek()) terrainTiles.peek()?.invalidate(event.changed);
  else if (event.kind === 'connection' && event.connected) terrainTiles.peek()?.invalidate();
  else return;
  tileChanges.value++;
}

function storeOf(map: string, layer?: string): TileStore {
  const fetchTiles = async (tiles: Address[]): Promise<Tile[]> => {
    try {
      return (await service().tiles({ map, layer, tiles })).tiles;
    } catch (error) {
      // A map that was closed, or a layer that was released, is no longer anyone's concern.
      if (store === (layer ? layerTiles : terrainTiles).peek()) reportError(error);
      return [];
    }
  };
  const store = new TileStore(fetchTiles, () => tileChanges.value++);
  return store;
}
