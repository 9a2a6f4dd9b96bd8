using System;
using System.Linq;
using static Anagura.Interop;

namespace Anagura
{
    /// <summary>What a player sees as rooms, numbered from 0. Compute them again after an edit.</summary>
    public sealed class Chambers : NativeObject
    {
        public Chambers() : base(Native.anagura_chambers_new(), Native.anagura_chambers_free)
        {
        }

        public int Count => Native.anagura_chambers_list(Handle, ref First(Span<Native.Chamber>.Empty), 0);

        public void Compute(Floor floor) => Check(Native.anagura_chambers_compute(Handle, HandleOf(floor, nameof(floor))));

        public Chamber[] GetAll() => Read<Native.Chamber>(Native.anagura_chambers_list)
            .Select((one, i) => new Chamber(new CellRect(one.X, one.Y, one.Width, one.Height), one.Area, RoleOf(i), NameOf(i)))
            .ToArray();

        /// <summary>The chamber that holds a cell, or -1.</summary>
        public int At(int x, int y) => Native.anagura_chambers_at(Handle, x, y);

        /// <summary>The same for every cell, row by row.</summary>
        public int[] GetGrid() => Read<int>(Native.anagura_chambers_grid);

        /// <summary>The chambers beside a cell: those that a door there opens on.</summary>
        public int[] GetTouching(int x, int y) =>
            ReadList((ref int first, int capacity) => Native.anagura_chambers_touching(Handle, x, y, ref first, capacity));

        public Cell[] GetCells(int chamber) =>
            ReadList((ref Cell first, int capacity) => Native.anagura_chambers_cells(Handle, chamber, ref first, capacity));

        public int[] GetWithRole(string role) => ReadList((ref int first, int capacity) =>
            Native.anagura_chambers_with_role(Handle, Utf8(role, nameof(role)), ref first, capacity));

        /// <summary>A cell with no marker, which is not given again. Null if none is left.</summary>
        public Cell? TakeFreeCell(int chamber, ulong seed)
        {
            var cell = default(Cell);
            return IsFound(Native.anagura_chambers_take_free_cell(Handle, chamber, seed, ref cell)) ? cell : (Cell?)null;
        }

        private string RoleOf(int chamber) =>
            ReadText((ref byte first, int capacity) => Native.anagura_chambers_role(Handle, chamber, ref first, capacity));

        private string NameOf(int chamber) =>
            ReadText((ref byte first, int capacity) => Native.anagura_chambers_name(Handle, chamber, ref first, capacity));
    }
}
