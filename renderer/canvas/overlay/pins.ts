// Named points: a pin where one starts or ends a route, a numbered disc for a waypoint, and otherwise a dot.
import { computed } from '@preact/signals';
import { greyOf, packedColour } from '../../../core/map/colour.ts';
import { overlaps, type Rect } from '../../../core/map/geometry.ts';
import type { Place } from '../../../core/map/schema.ts';
import { draggedPlace, openMap } from '../../state/workspace.ts';
import { isInView, middleOnScreen, pixelsBetween, type Pixel, type View } from '../view.ts';
import { drawDots, font, haloText, INK, PAPER, type Context } from './pen.ts';
import { visibleRoutes } from './routes.ts';

export interface Pin {
  readonly place: Place;
  readonly kind: keyof typeof HEADS;
  readonly colour: string;
  readonly text: string;
  readonly routeId?: string;
}

/** The round part of each kind of pin: its radius, and its height above the cell. */
const HEADS = { end: { radius: 11, rise: 21 }, via: { radius: 8, rise: 0 }, place: { radius: 4, rise: 0 } };
const TEARDROP = 'M0 0C-2.5-7-11-12.5-11-21A11 11 0 1 1 11-21C11-12.5 2.5-7 0 0Z';
const MOST_LABELS = 150;
const LONGEST_LABEL = 32;

/** From the bottom up. A point that several routes share is drawn for the topmost. */
const pins = computed((): Pin[] => {
  const map = openMap.value;
  if (!map) return [];
  const byId = new Map<string, Pin>(
    map.places.map((place) => [place.id, { place, kind: 'place', colour: INK, text: '' }]),
  );
  for (const { id: routeId, colour, stops } of visibleRoutes(map)) {
    // Backwards, so that a round trip shows its start.
    for (const [index, id] of [...stops.entries()].reverse()) {
      const place = byId.get(id)?.place;
      const end = index === 0 ? 'A' : index === stops.length - 1 ? 'B' : null;
      byId.delete(id);
      if (place) byId.set(id, { place, kind: end ? 'end' : 'via', colour, text: end ?? String(index), routeId });
    }
  }
  return [...byId.values()];
});

export function pinAt(view: View, pixel: Pixel): Pin | undefined {
  return pins.value.findLast(({ place, kind }) => {
    const { x, y } = middleOnScreen(view, place.at);
    const { radius, rise } = HEADS[kind];
    return pixelsBetween(pixel, { x, y: y - rise }) <= radius + 4 || pixelsBetween(pixel, { x, y: y - rise / 5 }) <= 8;
  });
}

export function drawPins(context: Context, view: View): void {
  const dragged = draggedPlace.value;
  const shown = pins.value
    .map((pin) => ({ pin, at: middleOnScreen(view, pin.place.id === dragged?.id ? dragged.at : pin.place.at) }))
    .filter(({ at }) => isInView(view, at, 40));
  context.textBaseline = 'middle';
  drawLabels(context, view, shown);
  const dots = shown.filter(({ pin }) => pin.kind === 'place').map(({ at }) => at);
  drawDots(context, dots, HEADS.place.radius, INK, PAPER);
  for (const { pin, at } of shown) if (pin.kind !== 'place') drawStop(context, pin, at, view.ratio);
}

function drawStop(context: Context, { kind, colour, text }: Pin, { x, y }: Pixel, ratio: number): void {
  const { radius, rise } = HEADS[kind];
  const outline = new Path2D(kind === 'end' ? TEARDROP : undefined);
  if (kind === 'via') outline.arc(0, 0, radius, 0, 2 * Math.PI);
  context.save();
  context.translate(x, y);
  context.lineJoin = 'round';
  context.lineWidth = 4;
  context.strokeStyle = kind === 'end' ? PAPER : colour;
  context.shadowColor = 'rgb(15 23 42 / 0.5)';
  context.shadowBlur = 5 * ratio;
  context.shadowOffsetY = 1.5 * ratio;
  context.stroke(outline);
  context.shadowColor = 'transparent';
  context.fillStyle = kind === 'end' ? colour : PAPER;
  context.fill(outline);
  context.fillStyle = kind === 'end' ? inkOn(colour) : INK;
  context.font = font(kind === 'end' ? 13 : 10, 700);
  context.textAlign = 'center';
  context.fillText(text, 0, 0.5 - rise, 2 * radius - 2);
  context.restore();
}

/** From the top down, each label goes right of its pin, else left, else is left out. */
function drawLabels(context: Context, view: View, shown: readonly { pin: Pin; at: Pixel }[]): void {
  const labelled = shown.slice(-MOST_LABELS).reverse();
  const taken: Rect[] = labelled.map(({ pin, at }) => {
    const { radius, rise } = HEADS[pin.kind];
    return { x: at.x - radius, y: at.y - rise - radius, width: 2 * radius, height: 2 * radius };
  });
  context.font = font(12, 600);
  context.textAlign = 'left';
  for (const { pin, at } of labelled) {
    const { radius, rise } = HEADS[pin.kind];
    const text = shortened(pin.place.name);
    const { width } = context.measureText(text);
    const box = [at.x + radius + 6, at.x - radius - 6 - width]
      .map((x) => ({ x, y: at.y - rise - 8, width, height: 16 }))
      .find((spot) => spot.x >= 0 && spot.x + width <= view.width && !taken.some((other) => overlaps(spot, other)));
    if (!box) continue;
    taken.push(box);
    haloText(context, text, { x: box.x, y: box.y + 8.5 });
  }
}

function shortened(name: string): string {
  if (name.length <= LONGEST_LABEL) return name;
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  return letters.length <= LONGEST_LABEL ? name : `${letters.slice(0, LONGEST_LABEL - 1).join('')}…`;
}

function inkOn(colour: string): string {
  return greyOf(packedColour(colour)) > 175 ? INK : PAPER;
}
