using System;
using System.Runtime.InteropServices;

namespace Anagura
{
    /// <summary>A column and a row, counted from the top left.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Cell : IEquatable<Cell>
    {
        public Cell(int x, int y)
        {
            X = x;
            Y = y;
        }

        public int X { get; }
        public int Y { get; }

        public static bool operator ==(Cell a, Cell b) => a.Equals(b);
        public static bool operator !=(Cell a, Cell b) => !a.Equals(b);
        public bool Equals(Cell other) => X == other.X && Y == other.Y;
        public override bool Equals(object obj) => obj is Cell other && Equals(other);
        public override int GetHashCode() => X ^ (Y << 16);
        public override string ToString() => FormattableString.Invariant($"{X} {Y}");
    }

    [StructLayout(LayoutKind.Sequential)]
    public readonly struct CellRect
    {
        public CellRect(int x, int y, int width, int height)
        {
            X = x;
            Y = y;
            Width = width;
            Height = height;
        }

        public int X { get; }
        public int Y { get; }
        public int Width { get; }
        public int Height { get; }

        public override string ToString() => FormattableString.Invariant($"{Width}x{Height} at {X} {Y}");
    }

    /// <summary>Both ends included. A number or a pair, such as (5, 9), converts to one.</summary>
    public readonly struct IntRange
    {
        public IntRange(int least, int most)
        {
            Least = least;
            Most = most;
        }

        public int Least { get; }
        public int Most { get; }

        public static implicit operator IntRange(int exactly) => new IntRange(exactly, exactly);
        public static implicit operator IntRange((int Least, int Most) ends) => new IntRange(ends.Least, ends.Most);
        public override string ToString() => FormattableString.Invariant($"{Least}..{Most}");
    }
}
