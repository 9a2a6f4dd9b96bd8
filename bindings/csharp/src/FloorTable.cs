using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using static Anagura.Interop;

namespace Anagura
{
    /// <summary>A recipe for each floor of a game, from a designer's spreadsheet.</summary>
    public sealed class FloorTable : NativeObject
    {
        /// <param name="rows">The cells as a CSV parser gives them, with the header.</param>
        /// <param name="decimalCommas">
        /// Whether the file had semicolons or tabs: 1,000 then has two meanings, and is refused.
        /// </param>
        public FloorTable(IEnumerable<IEnumerable<string>> rows, bool decimalCommas = false)
            : base(Native.anagura_table_new(), Native.anagura_table_free)
        {
            try
            {
                Load(WithoutEmptyEnd(rows.Select(RowCells).ToArray(), row => row.Length > 0), decimalCommas);
            }
            catch
            {
                Dispose();
                throw;
            }
        }

        /// <summary>The floors of each row, in order. "10+" ends at 1,000,000.</summary>
        public IntRange[] GetRows() =>
            Read<Native.Row, IntRange>(Native.anagura_table_rows, row => new IntRange(row.FirstFloor, row.LastFloor));

        /// <summary>A floor's cell under "note" or a column of the game's own. Empty if there is none.</summary>
        public string GetCell(int floorNumber, string column) => ReadText((ref byte first, int capacity) =>
            Native.anagura_table_cell(Handle, floorNumber, Utf8(column, nameof(column)), ref first, capacity));

        /// <summary>A copy of a floor's recipe.</summary>
        public Recipe GetRecipe(int floorNumber)
        {
            var recipe = new Recipe();
            Check(Native.anagura_table_recipe(Handle, floorNumber, recipe.Handle));
            return recipe;
        }

        private static string[] RowCells(IEnumerable<string> row) =>
            WithoutEmptyEnd(row.ToArray(), cell => !string.IsNullOrEmpty(cell));

        // Spreadsheets save empty rows and cells by the million.
        private static T[] WithoutEmptyEnd<T>(T[] items, Predicate<T> hasContent)
        {
            Array.Resize(ref items, Array.FindLastIndex(items, hasContent) + 1);
            return items;
        }

        private void Load(string[][] rows, bool decimalCommas)
        {
            int width = rows.Length == 0 ? 0 : rows.Max(row => row.Length);
            var cells = new IntPtr[checked(width * rows.Length)];
            try
            {
                for (int y = 0; y < rows.Length; ++y)
                {
                    for (int x = 0; x < rows[y].Length; ++x)
                    {
                        byte[] bytes = Utf8(rows[y][x] ?? "", nameof(rows));
                        IntPtr copy = Marshal.AllocHGlobal(bytes.Length);
                        cells[y * width + x] = copy;
                        Marshal.Copy(bytes, 0, copy, bytes.Length);
                    }
                }
                CheckError(Native.anagura_table_load(Handle, cells, rows.Length, width, decimalCommas ? 1 : 0, Error));
            }
            finally
            {
                Array.ForEach(cells, Marshal.FreeHGlobal);
            }
        }
    }
}
