using static Anagura.Interop;

namespace Anagura
{
    /// <summary>
    /// How chambers and roads connect. Its nodes are the chambers, by their own numbers, and then the roads.
    /// </summary>
    public sealed class ChamberGraph : NativeObject
    {
        public ChamberGraph() : base(Native.anagura_graph_new(), Native.anagura_graph_free)
        {
        }

        public int NodeCount => Native.anagura_graph_node_count(Handle);
        public int ChamberCount => Native.anagura_graph_chamber_count(Handle);

        public void Compute(Floor floor) => Check(Native.anagura_graph_compute(Handle, HandleOf(floor, nameof(floor))));

        /// <summary>-1 for a cell that is not walkable.</summary>
        public int NodeAt(int x, int y) => Native.anagura_graph_node_at(Handle, x, y);

        /// <summary>The roads of a chamber, or the chambers of a road.</summary>
        public int[] GetNeighbours(int node) =>
            ReadList((ref int first, int capacity) => Native.anagura_graph_neighbours(Handle, node, ref first, capacity));

        public Entrance[] GetEntrances() => Read<Native.Entrance, Entrance>(Native.anagura_graph_entrances,
            way => new Entrance(new Cell(way.X, way.Y), new Cell(way.InsideX, way.InsideY), way.Chamber, way.Road));

        /// <summary>The chambers with one way in.</summary>
        public int[] GetDeadEnds() => Read<int>(Native.anagura_graph_dead_ends);

        /// <summary>The fewest nodes that lead from the start to the exit, both included.</summary>
        public int[] GetRoute() => Read<int>(Native.anagura_graph_route);
    }
}
