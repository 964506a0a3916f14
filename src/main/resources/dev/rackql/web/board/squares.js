/** @typedef {{ row: number, column: number }} Square */
/** @typedef {Square & { across: boolean }} Cursor a square, and the way that a word runs from it */

/** @param {number} column */
export const columnName = (column) => String.fromCharCode(65 + column);

/**
 * 8D runs across, and D8 down.
 * @param {Cursor} cursor
 */
export const nameOf = ({ row, column, across }) =>
  across ? `${row + 1}${columnName(column)}` : `${columnName(column)}${row + 1}`;

/**
 * Returns nothing for "exchange" or "pass".
 * @param {string} name
 * @returns {Cursor | null}
 */
export function cursorAt(name) {
  const [, before, column, after] = /^(\d*)([A-Z])(\d*)$/.exec(name) ?? [];
  return column ? { row: Number(before || after) - 1, column: column.charCodeAt(0) - 65, across: !after } : null;
}

/**
 * @param {Square} square
 * @param {Square} other
 */
export const isSame = (square, other) => square.row === other.row && square.column === other.column;

/**
 * @param {Cursor} cursor
 * @param {number} squares
 * @returns {Cursor}
 */
export const step = ({ row, column, across }, squares) =>
  across ? { row, column: column + squares, across } : { row: row + squares, column, across };

/** @param {readonly Square[]} squares */
export const areInLine = (squares) =>
  squares.every(({ row }) => row === squares[0].row) || squares.every(({ column }) => column === squares[0].column);
