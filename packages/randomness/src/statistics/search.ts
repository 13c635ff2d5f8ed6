const HALVINGS = 50;

/** The point between `no` and `yes`, given in either order, at which `holds` becomes true. */
export function findBoundary(no: number, yes: number, holds: (point: number) => boolean): number {
  let [fails, passes] = [no, yes];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (fails + passes) / 2;
    if (holds(middle)) passes = middle;
    else fails = middle;
  }
  return passes;
}
