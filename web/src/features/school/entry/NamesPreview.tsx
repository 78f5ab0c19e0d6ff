import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { playersByRow, type Column, type NameList, type Player } from '../../../platform/wasm/events';
import { Select } from '../fields';
import { text } from '../text';

const meanings: Column[] = ['name', 'class', 'school', 'age', 'sex', 'rating', 'siblings', 'ignored'];

interface Props {
  list: NameList;
  /** Shows only the first column, and no meanings to choose. */
  isPlain?: boolean;
  onChange: (list: NameList) => void;
}

/** The table that was read. Each column's meaning can be changed, and each row taken or left out. */
export function NamesPreview({ list, isPlain, onChange }: Props): JSX.Element {
  const { columns, rows } = list;
  const byRow = useMemo(() => playersByRow(list), [list]);
  const assign = (at: number, meaning: Column): void =>
    onChange({ rows, columns: columns.map((old, column) => (column === at ? meaning : old)) });
  const take = (at: number, isTaken: boolean): void =>
    onChange({ columns, rows: rows.map((row, other) => (other === at ? { ...row, isSkipped: !isTaken } : row)) });
  // A column that is all of a field shows it as it will be kept: a name without its number, an age that was understood.
  const shown = (cell: string, at: number, player: Player | undefined): string => {
    const meaning = columns[at] ?? 'ignored';
    const isWhole = columns.indexOf(meaning) === columns.lastIndexOf(meaning);
    if (!player || meaning === 'ignored' || !isWhole) return cell;
    return meaning === 'sex' && player.sex ? text(`sex.${player.sex}`) : String(player[meaning] ?? (cell && '?'));
  };
  return (
    <div class="scrolling names-preview">
      <table class="sheet-table">
        <thead hidden={isPlain}>
          <tr>
            <td />
            {columns.map((meaning, at) => (
              <td key={at}>
                <Select
                  isBare
                  label={text('list.column', { number: at + 1 })}
                  value={meaning}
                  options={meanings.map((value) => [value, text(`column.${value}`)])}
                  onChange={(chosen) => assign(at, chosen)}
                />
              </td>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ cells }, row) => (
            <tr key={row} class={byRow[row] ? '' : 'left-out'}>
              <td>
                <label>
                  <input
                    type="checkbox"
                    aria-label={byRow[row]?.name ?? cells.join(' ')}
                    checked={byRow[row] !== undefined}
                    onChange={(event) => take(row, event.currentTarget.checked)}
                  />
                </label>
              </td>
              {cells.slice(0, isPlain ? 1 : undefined).map((cell, at) => (
                <td key={at} class={columns[at]}>
                  {shown(cell, at, byRow[row])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
