using System;
using System.Collections.Generic;
using System.Text;

namespace Anagura
{
    /// <summary>The designer's words on a floor. Words that were seen before make no garbage.</summary>
    internal static class Names
    {
        private const int LongestKept = 256;
        private const int MostKept = 4096;

        [ThreadStatic]
        private static byte[] bytes;
        [ThreadStatic]
        private static char[] letters;
        [ThreadStatic]
        private static Dictionary<int, string> seen;

        internal static string Read(NativeHandle floor, int name)
        {
            if (name == 0) return "";
            if (seen == null)
            {
                bytes = new byte[LongestKept];
                letters = new char[LongestKept];
                seen = new Dictionary<int, string>();
            }
            int length = Interop.Check(Native.anagura_floor_text(floor, name, ref bytes[0], LongestKept));
            if (length >= LongestKept) return ReadLong(floor, name);

            var words = new ReadOnlySpan<char>(letters, 0, Encoding.UTF8.GetChars(bytes, 0, length, letters, 0));
            int hash = 0;
            for (int i = 0; i < words.Length; ++i) hash = unchecked(hash * 31 + letters[i]);
            if (seen.TryGetValue(hash, out string known) && words.SequenceEqual(known.AsSpan())) return known;
            if (seen.Count == MostKept) seen.Clear();
            return seen[hash] = new string(letters, 0, words.Length);
        }

        internal static int Add(NativeHandle floor, string words) =>
            Interop.Check(Native.anagura_floor_add_name(floor, Interop.Utf8(words ?? "", nameof(words))));

        private static string ReadLong(NativeHandle floor, int name) =>
            Interop.ReadText((ref byte first, int capacity) => Native.anagura_floor_text(floor, name, ref first, capacity));
    }
}
