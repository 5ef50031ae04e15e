/** How much to say. */
export interface Detail {
  /** Entries in the list of changed objects, and names in one of them. */
  readonly objects: number;
  /** Workloads or ids listed in one row. */
  readonly members: number;
  /** Reasons or hazards listed in one row. */
  readonly reasons: number;
  readonly messageLength: number;
  /** Items in each list that is folded away. */
  readonly folded: number;
  /** Rows and problems that do not block. */
  readonly rows: number;
  readonly blockingRows: number;
  /** Ids listed in one blocking row. */
  readonly ids: number;
}

const ALL = Number.POSITIVE_INFINITY;
export const FULL: Detail = {
  objects: ALL,
  members: ALL,
  reasons: 50,
  messageLength: 1000,
  folded: ALL,
  rows: ALL,
  blockingRows: ALL,
  ids: ALL,
};

/** Yields levels of detail to try until the comment fits. Blocking rows are shortened too, but are dropped last. */
export function* ladder(): Generator<Detail> {
  let detail = FULL;
  yield detail;
  for (const objects of [5000, 2000, 1000, 500, 300, 200, 100, 50, 20]) yield (detail = { ...detail, objects });
  for (const most of [2000, 1000, 500, 300, 200, 100, 50, 20])
    yield (detail = { ...detail, members: most, folded: most, reasons: Math.min(50, most / 5) });
  yield (detail = { ...detail, objects: 5, members: 5, folded: 5, reasons: 2, messageLength: 400 });
  for (const ids of [2000, 1000, 700, 500, 300, 200, 100, 50, 20, 10]) yield (detail = { ...detail, ids });
  yield (detail = { ...detail, objects: 0, members: 0, folded: 0, reasons: 1, messageLength: 200, ids: 3 });
  for (const rows of [6, 3, 0]) yield (detail = { ...detail, rows });
  for (let most = 4096; most >= 1; most = Math.floor(most * 0.8)) yield { ...detail, blockingRows: most };
  yield { ...detail, messageLength: 60, ids: 1, blockingRows: 1 };
  yield { ...detail, blockingRows: 0 };
}
