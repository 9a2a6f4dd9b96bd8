using System;
using System.Runtime.InteropServices;
using static Anagura.Interop;

namespace Anagura
{
    /// <summary>
    /// The distance from every cell to the nearest source. Keep it: it reuses its memory, and only
    /// the Get methods make garbage.
    /// </summary>
    public sealed class DistanceMap : NativeObject
    {
        public const int Unreachable = Native.NONE;

        public DistanceMap() : base(Native.anagura_distances_new(), Native.anagura_distances_free)
        {
        }

        /// <summary>In steps over walkable cells.</summary>
        public void Compute(Floor floor, Cell source, Moves moves = Moves.Four, ShutDoors shut = ShutDoors.None) =>
            Check(Native.anagura_distances_compute(Handle, HandleOf(floor, nameof(floor)), ref source, 1, (int)moves, (int)shut));

        public void Compute(Floor floor, ReadOnlySpan<Cell> sources, Moves moves = Moves.Four, ShutDoors shut = ShutDoors.None) =>
            Check(Native.anagura_distances_compute(Handle, HandleOf(floor, nameof(floor)),
                ref MemoryMarshal.GetReference(sources), sources.Length, (int)moves, (int)shut));

        /// <summary>By the cost of stepping onto each cell, row by row, with 0 or less for impassable.</summary>
        public void Compute(Floor floor, ReadOnlySpan<Cell> sources, ReadOnlySpan<int> costs, Moves moves = Moves.Four) =>
            Check(Native.anagura_distances_compute_by_cost(Handle, HandleOf(floor, nameof(floor)),
                ref MemoryMarshal.GetReference(sources), sources.Length, (int)moves,
                ref MemoryMarshal.GetReference(costs), costs.Length));

        /// <summary><see cref="Unreachable"/> for a cell that is cut off, impassable or outside the map.</summary>
        public int At(int x, int y) => Native.anagura_distances_at(Handle, x, y);

        /// <summary>The same for every cell, row by row.</summary>
        public int[] GetGrid() => Read<int>(Native.anagura_distances_grid);

        /// <summary>Returns how many it wrote, and throws if they do not fit.</summary>
        public int CopyGrid(Span<int> into) =>
            CheckFit(Native.anagura_distances_grid(Handle, ref First(into), into.Length), into.Length, nameof(into));

        /// <summary>A cell with the greatest distance, or null if none is reached.</summary>
        public Cell? Farthest()
        {
            var cell = default(Cell);
            return IsFound(Native.anagura_distances_farthest(Handle, ref cell)) ? cell : (Cell?)null;
        }

        /// <summary>The next cell of a shortest way to a source, or null where there is none.</summary>
        public Cell? NextStep(int x, int y)
        {
            var cell = default(Cell);
            return IsFound(Native.anagura_distances_next_step(Handle, x, y, ref cell)) ? cell : (Cell?)null;
        }

        /// <summary>The walk from a cell to its nearest source, both included. Empty if there is none.</summary>
        public Cell[] GetPath(int x, int y) =>
            ReadList((ref Cell first, int capacity) => Native.anagura_distances_path(Handle, x, y, ref first, capacity));

        /// <summary>Returns how many it wrote, and throws if they do not fit.</summary>
        public int CopyPath(int x, int y, Span<Cell> into) =>
            CheckFit(Native.anagura_distances_path(Handle, x, y, ref First(into), into.Length), into.Length, nameof(into));
    }
}
