// `import 'node:fs'` also loads its promises and streams, a tenth of the start of a small command. This does not.
export const fs = process.getBuiltinModule('node:fs');
