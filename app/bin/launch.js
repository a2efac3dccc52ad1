const NODE_MAJOR = 24;

/** Calls `main` on a Node that is new enough: this one, or one that runs the same command again. */
export async function launch(main) {
  if (parseInt(process.versions.node) >= NODE_MAJOR) return main();
  const { rerunOnNode } = await import('./node-version.js');
  rerunOnNode(NODE_MAJOR);
}
