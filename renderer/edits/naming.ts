type Named = readonly { readonly name: string }[];

/** Okabe and Ito's colours, which people with any common colour blindness can tell apart. */
export const ROUTE_COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9'];
/** From Paul Tol's light scheme, made for the same eyes. Being pale, they are not taken for routes. */
export const TERRAIN_COLOURS = ['#eedd88', '#ffaabb', '#bbcc33', '#ee8866', '#44bb99', '#77aadd'];

/** `stem` if it is free, else `stem 2`, `stem 3` and so on. */
export function freeName(stem: string, taken: Named): string {
  const names = new Set(taken.map(({ name }) => name));
  let name = stem;
  for (let count = 2; names.has(name); count++) name = `${stem} ${count}`;
  return name;
}

export function freeColour(colours: readonly string[], taken: readonly { readonly colour: string }[]): string {
  const used = new Set(taken.map(({ colour }) => colour));
  return colours.find((colour) => !used.has(colour)) ?? colours[taken.length % colours.length];
}
