// A cube texture is stored as six square layers, and is sampled by a direction from its centre.

export const CUBE_FACES = 6;

/** For each face in Direct3D's order: its outward direction, then those in which u and v grow. */
const FACE_AXES: readonly (readonly (readonly number[])[])[] = [
  [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
  [[-1, 0, 0], [0, 0, 1], [0, -1, 0]],
  [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
  [[0, -1, 0], [1, 0, 0], [0, 0, -1]],
  [[0, 0, 1], [1, 0, 0], [0, -1, 0]],
  [[0, 0, -1], [-1, 0, 0], [0, -1, 0]],
];

/** A vector along the three axes of a face. */
function relativeTo(face: number, vector: readonly number[]): number[] {
  return FACE_AXES[face].map((axis) => {
    const at = axis.findIndex((sign) => sign !== 0);
    return axis[at] * vector[at];
  });
}

/** The face that a direction meets, and where, from 0 to 1. In a tie z wins over y, and y over x. */
export function pointOnFace(direction: readonly number[]): { face: number; point: number[] } {
  const lengths = direction.slice(0, 3).map((part) => Math.abs(part) || 0);
  const axis = lengths.lastIndexOf(Math.max(...lengths));
  const face = 2 * axis + Number(direction[axis] < 0);
  const [outward, ...across] = relativeTo(face, direction);
  return { face, point: across.map((part) => ((part / outward || 0) + 1) / 2) };
}

/** How far the point on the face moves when the direction changes by a small step. */
export function stepOnFace(direction: readonly number[], step: readonly number[]): number[] {
  const { face } = pointOnFace(direction);
  const [[outward, ...across], [rise, ...moves]] = [direction, step].map((vector) =>
    relativeTo(face, vector)
  );
  return moves.map((move, at) => (move * outward - across[at] * rise) / (2 * outward ** 2));
}

/**
 * The column, row and face of a texel. One past an edge is on the next face. One past a corner does
 * not exist, and one of the three that meet there stands for it.
 */
export function acrossEdges(face: number, cells: readonly number[], size: number): number[] {
  if (cells.every((cell) => cell >= 0 && cell < size)) return [...cells, face];
  const [u, v] = cells.map((cell) => (2 * cell + 1) / size - 1);
  const [outward, right, down] = FACE_AXES[face];
  const next = pointOnFace(outward.map((part, axis) => part + u * right[axis] + v * down[axis]));
  return [...next.point.map((part) => Math.min(Math.floor(part * size), size - 1)), next.face];
}
