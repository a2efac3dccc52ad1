type Named = readonly { readonly name: string }[];

/** Okabe and Ito's colours, which people with any common colour blindness can tell apart. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9'];

/** `stem` if it is free, else `stem 2`, `stem 3` and so on. */
export function freeName(stem: string, taken: Named): string {
  const names = new Set(taken.map(({ name }) => name));
  let name = stem;
  for (let count = 2; names.has(name); count++) name = `${stem} ${count}`;
  return name;
}

export function freeColour(taken: readonly { readonly colour: string }[]): string {
  const used = new Set(taken.map(({ colour }) => colour));
  return COLOURS.find((colour) => !used.has(colour)) ?? COLOURS[taken.length % COLOURS.length];
}
