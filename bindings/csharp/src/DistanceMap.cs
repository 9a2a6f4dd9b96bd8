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

        // The rules of each Compute.
        public Moves Moves { get; set; }
        public ShutDoors Shut { get; set; }
        public Travel Travel { get; set; }

        private Native.Rules Rules => new Native.Rules { Moves = (int)Moves, Shut = (int)Shut, Travel = (int)Travel };

        /// <summary>In steps over walkable cells.</summary>
        public void Compute(Floor floor, Cell source) => Compute(floor, ref source, 1);

        public void Compute(Floor floor, ReadOnlySpan<Cell> sources) =>
            Compute(floor, ref MemoryMarshal.GetReference(sources), sources.Length);

        /// <summary>By the cost of stepping onto each cell, row by row, with 0 or less for impassable.</summary>
        public void Compute(Floor floor, ReadOnlySpan<Cell> sources, ReadOnlySpan<int> costs)
        {
            Native.Rules rules = Rules;
            Check(Native.anagura_distances_compute_by_cost(Handle, HandleOf(floor, nameof(floor)),
                ref MemoryMarshal.GetReference(sources), sources.Length, ref rules,
                ref MemoryMarshal.GetReference(costs), costs.Length));
        }

        /// <summary>
        /// Makes this a flee map: steps and paths then lead away from the sources of the threat, which
        /// may be this map. A cell's value is its danger, 0 at the safest.
        /// </summary>
        public void ComputeFlee(DistanceMap threat) =>
            Check(Native.anagura_distances_compute_flee(Handle, HandleOf(threat, nameof(threat))));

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

        private void Compute(Floor floor, ref Cell first, int count)
        {
            Native.Rules rules = Rules;
            Check(Native.anagura_distances_compute(Handle, HandleOf(floor, nameof(floor)), ref first, count, ref rules));
        }
    }
}
